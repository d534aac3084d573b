enum Icons {}
