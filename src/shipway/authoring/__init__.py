"""The commands that write a workspace's files."""
