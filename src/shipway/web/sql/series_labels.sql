SELECT {naming} AS label
FROM {head} AS src
GROUP BY {naming}
ORDER BY max(abs({measure}::numeric)) DESC NULLS LAST, {naming} ASC
LIMIT {most}
