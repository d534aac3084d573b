// Sources of the OpenButton module replace this file.
