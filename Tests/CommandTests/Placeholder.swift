// Tests replace this file.
