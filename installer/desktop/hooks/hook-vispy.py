"""vispy imports its window and OpenGL back ends by name."""

from PyInstaller.utils.hooks import collect_data_files

hiddenimports = ["vispy.app.backends._pyside6", "vispy.gloo.gl.gl2"]
datas = collect_data_files("vispy", subdir="glsl")
