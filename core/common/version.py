"""The one statement of the version. An editable installation's metadata lags behind its checkout."""

VERSION = "0.2.0"
