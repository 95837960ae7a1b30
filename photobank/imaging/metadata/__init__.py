"""What EXIF and XMP say about a shot: where, when and which way up."""
