// Sources of the Canvas module replace this file.
