arch(l1, r1, t1).
arch(l2, r2, t2).
arch(l3, r3, t3).
arch(l4, r4, t4).
