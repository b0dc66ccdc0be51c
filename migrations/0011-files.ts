import { type RawBuilder, sql } from "kysely"

/** The view of files, the header of a reject, and columns that have no type yet. */
export const files: RawBuilder<unknown> = sql`
alter table loadledger.reject add header text;

create or replace view loadledger.rejects as
select r.pipeline, r.number as run, j.stream, j.task, j.source, j.position, j.raw, j.reason, j.id, j.header
from loadledger.run r join loadledger.reject j on j.run_id = r.id;

-- Whether a column is text only because it has had no value.
alter table loadledger.created_column add is_untyped boolean not null default false;

-- Only an open run has entries whose checkpoint is not released. Closing it removes them.
create function loadledger.released_manifest() returns setof loadledger.manifest language sql stable as $$
select * from loadledger.manifest m where not exists (
  select from loadledger.run r join loadledger.checkpoint c on c.run_id = r.id
  where (r.pipeline, r.number, c.checkpoint) = (m.pipeline, m.run, m.checkpoint)
    and r.status = 'running' and c.released_at_ms is null)
$$;

-- A manifest may hold any text. The entry of a file is known by how it begins.
create view loadledger.files as
select m.pipeline, m.run, coalesce(e->>'path', m.key) as path, (e->'size')::bigint as size, e->>'whole' as hash,
  (e->'records')::bigint as records, count(distinct j.position) as rejects,
  case when e ? 'isUndone' then 'undone' when e ? 'again' or not e ? 'whole' then 'partial' else 'loaded' end as status,
  loadledger.instant((e->'modified')::numeric::bigint) as modified_at,
  case when e->>'pipeline' = m.pipeline then (e->>'id')::uuid end as source_id
from (
  select distinct on (pipeline, key) pipeline, run, key, value::jsonb as e
  from loadledger.released_manifest()
  where value ~ '^[{]"offset":[0-9]+,"line":[0-9]+,"sha256":"[0-9a-f]{64}".*[}]$'
  order by pipeline, key, id desc) m
  left join lateral jsonb_array_elements(case when e->>'pipeline' = m.pipeline then e->'reads' end) one (read) on true
  left join loadledger.rejects j
    on (j.pipeline, j.source) = (m.pipeline, read->>0) and j.run between (read->1)::integer and (read->2)::integer
group by m.pipeline, m.key, m.run, m.e;
`
