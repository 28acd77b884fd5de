northbound(t1).
northbound(t2).
northbound(t3).
northbound(t4).
northbound(t5).
northbound(t6).
