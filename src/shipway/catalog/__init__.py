"""What a workspace says about its datasets: the index, declarations and expectations."""
