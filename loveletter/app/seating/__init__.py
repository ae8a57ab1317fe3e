"""Who sits out, joins or is minded by a bot, and finishing early."""
