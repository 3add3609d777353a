"""Where networks run: devices, the OpenVINO and torch runtimes, and model downloads."""
