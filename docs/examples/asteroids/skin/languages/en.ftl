about-asteroids = Shoot the rocks, and mind the pieces. Small ones score the most, and every third wave brings a new ship.
wave-number = Wave { $number }
to-turn = Turn
to-thrust = Thrust
to-fire = Fire
to-jump = Jump
