// What the Linux-only libraries are on other hosts: nothing. See Package.swift.
