about-asteroids = Zerschieße die Felsen und weiche den Trümmern aus. Kleine zählen am meisten, und jede dritte Welle bringt ein neues Schiff.
wave-number = Welle { $number }
to-turn = Drehen
to-thrust = Schub
to-fire = Feuer
to-jump = Sprung
