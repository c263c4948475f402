"""The parts of `hearts-tutor benchmark`: each module has `run(scale, seed)`."""
