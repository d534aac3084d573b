// The command replaces this file.
