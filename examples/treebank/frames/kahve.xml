<?xml version="1.0" encoding="UTF-8"?>
<frameset>
  <predicate lemma="kahve">
    <roleset id="kahve.01" name="içecek olarak kahve (the drink)"/>
    <roleset id="kahve.02" name="çekirdek ya da toz kahve (beans or grounds)"/>
    <roleset id="kahve.03" name="kahvehane (coffeehouse)"/>
  </predicate>
</frameset>
