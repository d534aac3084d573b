// Sources of the InterfaceBuilder module replace this file.
