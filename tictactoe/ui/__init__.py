"""The parts of the screen, each with its stylesheet beside it. They draw a View."""
