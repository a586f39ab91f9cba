"""The bucket: originals under files/, tidy copies under raw_data/."""
