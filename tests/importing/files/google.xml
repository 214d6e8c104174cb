<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0" xmlns:g="http://base.google.com/ns/1.0">
  <channel>
    <title>A made-up shop</title>
    <link>https://shop.example</link>
    <item>
      <g:id>tee-s</g:id><g:item_group_id>tee</g:item_group_id><title>Café Tee - Small</title>
      <link>https://shop.example/tee</link><g:image_link>https://shop.example/tee.jpg</g:image_link>
      <g:availability>out_of_stock</g:availability><g:price>15.00 USD</g:price>
      <g:product_type>Clothing &gt; Tees</g:product_type><g:size>S</g:size>
      <g:shipping><g:country>US</g:country><g:price>4.00 USD</g:price></g:shipping>
    </item>
    <item>
      <g:id>tee-l</g:id><g:item_group_id>tee</g:item_group_id><title>Café Tee - Large</title>
      <link>https://shop.example/tee</link><g:image_link>https://shop.example/tee.jpg</g:image_link>
      <g:availability>in_stock</g:availability><g:price>17.00 USD</g:price>
      <g:product_type>Clothing &gt; Tees</g:product_type><g:size>L</g:size>
    </item>
    <item>
      <g:id>mug</g:id><title><![CDATA[Salt & Pepper Mug]]></title><link>https://shop.example/mug</link>
      <g:availability>in stock</g:availability><g:price>9.00 USD</g:price><g:sale_price>7.50 USD</g:sale_price>
      <g:product_type>Kitchen &gt; Mugs</g:product_type>
    </item>
  </channel>
</rss>
