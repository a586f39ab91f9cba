"""From a publisher's file to tidy text, and from tidy text to typed rows."""
