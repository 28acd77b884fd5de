<?xml version="1.0" encoding="UTF-8"?>
<frameset>
  <predicate lemma="al">
    <roleset id="al.01" name="elle tutup kaldırmak (to pick up)"/>
    <roleset id="al.02" name="satın almak (to buy)"/>
    <roleset id="al.03" name="gönderileni ya da verileni edinmek (to receive)"/>
    <roleset id="al.04" name="yer almak (to take part)"/>
    <roleset id="al.05" name="sürmek (to take time)"/>
  </predicate>
</frameset>
