<?xml version="1.0" encoding="UTF-8"?>
<frameset>
  <predicate lemma="yüz">
    <roleset id="yüz.01" name="çehre, surat (face)"/>
    <roleset id="yüz.02" name="yüzey (surface)"/>
    <roleset id="yüz.03" name="kılıf, kaplama (cover)"/>
    <roleset id="yüz.04" name="sebep, neden (because of)"/>
    <roleset id="yüz.05" name="100 sayısı (hundred)"/>
    <roleset id="yüz.06" name="suda ilerlemek (to swim)"/>
  </predicate>
</frameset>
