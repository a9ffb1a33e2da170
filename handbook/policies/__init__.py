"""A policy is data: one tree renders its page, grows its tasks and gives their answers."""
