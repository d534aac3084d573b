// Sources of the ProjectFiles module replace this file.
