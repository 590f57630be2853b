CREATE TABLE public.dudo_entries (
    table_id text NOT NULL COLLATE pg_catalog."C",
    seq integer NOT NULL,
    at double precision NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.dudo_games (
    id text NOT NULL COLLATE pg_catalog."C",
    table_id text NOT NULL COLLATE pg_catalog."C",
    seq integer NOT NULL
);
CREATE TABLE public.dudo_health (
    checks bigint NOT NULL
);
CREATE TABLE public.dudo_schema (
    version integer
);
CREATE TABLE public.dudo_tables (
    id text NOT NULL COLLATE pg_catalog."C",
    code text,
    opened_at double precision NOT NULL,
    retired_at double precision
);
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 1, 1800000000, '{"type":"Opened","preset":"perudo","rules":{"dice":2,"sides":6,"wild_ones":true,"raising":"quantity","ones":"halved","open_with_ones":false,"loss":"one","exact":"doubter","next_starter":"loser","calza":"anyone","calza_cap":true,"calza_limit":"none","palifico":"auto","palifico_face":"locked","palifico_with_two":true,"blind_last_die":false,"show_and_reroll":false,"reroll":false,"passing":"off","seating":"joined","first_player":"first-seat","pieces":"dice","lost_dice_on_table":true,"forfeit":""}}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 2, 1800000000, '{"type":"Joined","member":0,"name":"Аня","token_hash":"bc5513f3b12b1ade07ea56685115d5e341cf713b54bc4ebffa2bc5d4eab353e4"}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 3, 1800000000, '{"type":"Joined","member":1,"name":"Bob 🎲","token_hash":"62ef183fece70f160e22f47156ee0704f337b9ab6f6094f8eaab58c1e74ea6b6"}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 4, 1800000000, '{"type":"Joined","member":2,"name":"Bot","level":"odds"}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 5, 1800000000, '{"type":"Joined","member":3,"name":"Bot 2","level":"odds"}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 6, 1800000000, '{"type":"Reordered","members":[0,1,3,2]}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 7, 1800000000, '{"type":"RulesChanged","preset":"perudo","rules":{"dice":2,"sides":6,"wild_ones":true,"raising":"quantity","ones":"halved","open_with_ones":false,"loss":"one","exact":"doubter","next_starter":"loser","calza":"anyone","calza_cap":true,"calza_limit":"none","palifico":"auto","palifico_face":"locked","palifico_with_two":true,"blind_last_die":false,"show_and_reroll":true,"reroll":true,"passing":"off","seating":"joined","first_player":"first-seat","pieces":"dice","lost_dice_on_table":true,"forfeit":"Спеть"}}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 8, 1800000000, '{"type":"SettingsChanged","settings":{"pace":"normal","grace":5,"turn_clock":0,"locked":false,"hints":null}}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 9, 1800000000, '{"type":"Started","game_id":"CMHh0F-ZioTpV0_E1SfIx6gW","rules":{"dice":2,"sides":6,"wild_ones":true,"raising":"quantity","ones":"halved","open_with_ones":false,"loss":"one","exact":"doubter","next_starter":"loser","calza":"anyone","calza_cap":true,"calza_limit":"none","palifico":"auto","palifico_face":"locked","palifico_with_two":true,"blind_last_die":false,"show_and_reroll":true,"reroll":true,"passing":"off","seating":"joined","first_player":"first-seat","pieces":"dice","lost_dice_on_table":true,"forfeit":"Спеть"},"members":[0,1,3,2],"names":["Аня","Bob 🎲","Bot 2","Bot"],"events":[{"type":"roll","dice":[[2,5],[1,3],[1,4],[4,4]]}]}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 10, 1800000000, '{"type":"Moved","events":[{"type":"reroll","player":0},{"type":"roll","dice":[[6,4],[],[],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 11, 1800000000, '{"type":"Moved","events":[{"type":"bid","player":0,"quantity":1,"face":2,"show":[6]},{"type":"roll","dice":[[2],[],[],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 12, 1800000002.5, '{"type":"Offered"}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 13, 1800000003, '{"type":"Moved","events":[{"type":"doubt","player":1},{"type":"roll","dice":[[4,4],[5],[1,6],[4,3]]}]}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 14, 1800000003, '{"type":"Looked","member":0}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 15, 1800000003, '{"type":"Paused","paused":true}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 16, 1800000003, '{"type":"Paused","paused":false}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 17, 1800000073, '{"type":"Nudged"}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 18, 1800000073, '{"type":"Moved","events":[{"type":"bid","player":1,"quantity":1,"face":5}]}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 19, 1800000075.5, '{"type":"Moved","events":[{"type":"doubt","player":2},{"type":"roll","dice":[[3,1],[1],[1],[6,5]]}]}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 20, 1800000086.3, '{"type":"Moved","events":[{"type":"bid","player":2,"quantity":1,"face":1}]}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 21, 1800000088.8, '{"type":"Moved","events":[{"type":"doubt","player":3},{"type":"roll","dice":[[6,2],[4],[6],[1]]}]}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 22, 1800000099.6, '{"type":"Moved","events":[{"type":"bid","player":3,"quantity":1,"face":1}]}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 23, 1800000102.1, '{"type":"Offered"}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 24, 1800000103, '{"type":"Moved","events":[{"type":"doubt","player":0},{"type":"roll","dice":[[4],[5],[2],[3]]}]}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 25, 1800000109, '{"type":"Moved","events":[{"type":"bid","player":0,"quantity":1,"face":1}]}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 26, 1800000113.8, '{"type":"Offered"}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 27, 1800000117, '{"type":"StoodIn","member":1}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 28, 1800000117, '{"type":"Moved","events":[{"type":"doubt","player":1},{"type":"roll","dice":[[],[1],[4],[5]]}]}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 29, 1800000121, '{"type":"Claimed","member":1,"token_hash":"2943352c02cde51213e8f68bf1223a0f73a5bf0319e7f99c5564c5d521c7fb3c"}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 30, 1800000121, '{"type":"ClaimAnswered","member":1,"agreed":true}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 31, 1800000121, '{"type":"Left","member":0}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 32, 1800000121, '{"type":"Left","member":1}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 33, 1800000121, '{"type":"Skipped"}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 34, 1800000121, '{"type":"Moved","events":[{"type":"bid","player":1,"quantity":1,"face":6},{"type":"bid","player":2,"quantity":2,"face":4},{"type":"doubt","player":3},{"type":"roll","dice":[[],[3],[1],[]]},{"type":"bid","player":1,"quantity":1,"face":3},{"type":"bid","player":2,"quantity":1,"face":6},{"type":"doubt","player":1}]}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 35, 1800000122, '{"type":"Returned","member":0}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 36, 1800000122, '{"type":"Returned","member":1}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 37, 1800000122, '{"type":"HostChanged","member":1}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 38, 1800000122, '{"type":"HostChanged","member":0}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 39, 1800000122, '{"type":"Started","game_id":"3TgbIO1NWGMWU0dlRHvRh7JD","rules":{"dice":2,"sides":6,"wild_ones":true,"raising":"quantity","ones":"halved","open_with_ones":false,"loss":"one","exact":"doubter","next_starter":"loser","calza":"anyone","calza_cap":true,"calza_limit":"none","palifico":"auto","palifico_face":"locked","palifico_with_two":true,"blind_last_die":false,"show_and_reroll":true,"reroll":true,"passing":"off","seating":"joined","first_player":"first-seat","pieces":"dice","lost_dice_on_table":true,"forfeit":"Спеть"},"members":[0,1,3,2],"names":["Аня","Bob 🎲","Bot 2","Bot"],"events":[{"type":"roll","dice":[[5,4],[5,6],[2,3],[3,5]]}]}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 40, 1800000122, '{"type":"Left","member":0}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 41, 1800000122, '{"type":"Left","member":1}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 42, 1800000123.8, '{"type":"Moved","events":[{"type":"bid","player":0,"quantity":2,"face":5}]}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 43, 1800000126.3, '{"type":"Moved","events":[{"type":"bid","player":1,"quantity":2,"face":6}]}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 44, 1800000128.8, '{"type":"Moved","events":[{"type":"bid","player":2,"quantity":1,"face":1}]}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 45, 1800000131.3, '{"type":"Moved","events":[{"type":"bid","player":3,"quantity":3,"face":5}]}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 46, 1800000133.8, '{"type":"Moved","events":[{"type":"doubt","player":0},{"type":"roll","dice":[[5],[6,6],[6,3],[1,4]]}]}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 47, 1800000133.8, '{"type":"Stopped"}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 48, 1800000222, '{"type":"Returned","member":0}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 49, 1800000222, '{"type":"Returned","member":1}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 50, 1800000222, '{"type":"Ended"}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 51, 1800000222, '{"type":"Left","member":3,"removed":true}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 52, 1800000222, '{"type":"Started","game_id":"HNLu72oi0xoKWd8jLZuQUgvN","rules":{"dice":2,"sides":6,"wild_ones":true,"raising":"quantity","ones":"halved","open_with_ones":false,"loss":"one","exact":"doubter","next_starter":"loser","calza":"anyone","calza_cap":true,"calza_limit":"none","palifico":"auto","palifico_face":"locked","palifico_with_two":true,"blind_last_die":false,"show_and_reroll":true,"reroll":true,"passing":"off","seating":"joined","first_player":"first-seat","pieces":"dice","lost_dice_on_table":true,"forfeit":"Спеть"},"members":[0,1,2],"names":["Аня","Bob 🎲","Bot"],"events":[{"type":"roll","dice":[[6,5],[1,2],[5,4]]}]}');
INSERT INTO public.dudo_entries VALUES ('DW21YUInFAcToGnf9WdG4DD_', 53, 1800000222, '{"type":"Moved","events":[{"type":"bid","player":0,"quantity":1,"face":3}]}');
INSERT INTO public.dudo_games VALUES ('CMHh0F-ZioTpV0_E1SfIx6gW', 'DW21YUInFAcToGnf9WdG4DD_', 9);
INSERT INTO public.dudo_games VALUES ('3TgbIO1NWGMWU0dlRHvRh7JD', 'DW21YUInFAcToGnf9WdG4DD_', 39);
INSERT INTO public.dudo_games VALUES ('HNLu72oi0xoKWd8jLZuQUgvN', 'DW21YUInFAcToGnf9WdG4DD_', 52);
INSERT INTO public.dudo_health VALUES (0);
INSERT INTO public.dudo_schema VALUES (1);
INSERT INTO public.dudo_tables VALUES ('DW21YUInFAcToGnf9WdG4DD_', '4XTM4M', 1800000000, NULL);
ALTER TABLE ONLY public.dudo_entries
    ADD CONSTRAINT dudo_entries_pkey PRIMARY KEY (table_id, seq);
ALTER TABLE ONLY public.dudo_games
    ADD CONSTRAINT dudo_games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.dudo_games
    ADD CONSTRAINT dudo_games_table_id_seq_key UNIQUE (table_id, seq);
ALTER TABLE ONLY public.dudo_tables
    ADD CONSTRAINT dudo_tables_code_key UNIQUE (code);
ALTER TABLE ONLY public.dudo_tables
    ADD CONSTRAINT dudo_tables_pkey PRIMARY KEY (id);
CREATE INDEX dudo_tables_retired_at_opened_at_idx ON public.dudo_tables USING btree (retired_at, opened_at);
