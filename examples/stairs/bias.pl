% A robot climbs a flight of three stairs. There are no types, since everything is a place.
enable_pi.
max_vars(4).

head_pred(flight, 2).   direction(flight, (in, out)).

body_pred(up, 2).       direction(up, (in, out)).
body_pred(forward, 2).  direction(forward, (in, out)).
