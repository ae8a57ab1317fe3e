"""How the parts of a match's screen are arranged on each kind of device."""
