"""The desktop application, which needs no Python. docs/install.md says how to build it."""
