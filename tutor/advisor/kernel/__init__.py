"""The compiled inner loops: a fast, unchecked twin of the rules, and the policy net."""
