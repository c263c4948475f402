"""Numbers into teaching: grades, concepts, reasons and reviews."""
