"""What lies where, what each gesture means, and how events are animated."""
