; A sample problem: three disks that start on two pegs.
(define (problem scattered)
  (:domain hanoi)
  (:objects left middle right small medium large)
  (:init
    (smaller small medium) (smaller small large) (smaller medium large)
    (smaller small left) (smaller small middle) (smaller small right)
    (smaller medium left) (smaller medium middle) (smaller medium right)
    (smaller large left) (smaller large middle) (smaller large right)
    (on large left) (on medium middle) (on small large)
    (clear small) (clear medium) (clear right))
  (:goal (and (on large right) (on medium large) (on small medium))))
