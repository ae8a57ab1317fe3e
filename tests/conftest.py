from hypothesis import HealthCheck, settings

# The same examples on every machine and every run, however slow the machine is.
settings.register_profile(
    "loveletter", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("loveletter")
