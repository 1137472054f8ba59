"""What people look at: videos, reports, tables, and the pages of studies with real people."""
