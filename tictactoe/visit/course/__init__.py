"""The course's two modes: a chapter, and the final."""
