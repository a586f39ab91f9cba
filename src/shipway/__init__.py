"""Ships vetted open datasets from S3 into PostgreSQL, with Mage."""

import warnings

# Mage pins a requests that predates the chardet which the reader uses. The two work together.
warnings.filterwarnings("ignore", message=r"urllib3 \(.*\) or chardet")
