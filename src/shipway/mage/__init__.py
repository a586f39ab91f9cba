"""What Mage blocks call, and what starts Mage."""
