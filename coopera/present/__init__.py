"""What people look at: floor plans and videos."""
