daughter(defne, ayla).
daughter(elif, baran).
daughter(gizem, can).
daughter(irmak, defne).
