"""What the handheld and the laptop both store or send. Each format has its version."""
