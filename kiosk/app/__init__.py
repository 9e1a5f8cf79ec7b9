"""The parts wired together: the cabinet, its loop, the demo, the doctor and the benchmark."""
