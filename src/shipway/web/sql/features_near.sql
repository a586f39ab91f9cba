SELECT feature.*
FROM {segments} AS segment
INNER JOIN {layer} AS feature
    ON feature.{shape} && st_transform(
        st_buffer(segment.geometry::geography, {metres} * 1.05 + 1)::geometry,
        (
            SELECT st_srid(one.{shape}) FROM {layer} AS one
            WHERE one.{shape} IS NOT NULL
            LIMIT 1
        )
    )
WHERE
    segment.id = {segment_id}
    AND st_dwithin(st_transform(feature.{shape}, 4326)::geography, segment.geometry::geography, {metres})
