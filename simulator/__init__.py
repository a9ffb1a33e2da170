"""The simulated world, its tools and servers, and the tasks set in it. Free of Django."""
