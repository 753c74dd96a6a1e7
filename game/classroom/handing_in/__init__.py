"""Work that pupils hand in at school: to the teacher's camera, or through a room."""
