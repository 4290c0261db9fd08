"""The parts of the screen, each with its stylesheet beside it. Drawing changes no visit."""
