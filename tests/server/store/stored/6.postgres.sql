CREATE TABLE public.dudo_checkpoints (
    table_id text NOT NULL COLLATE pg_catalog."C",
    seq integer NOT NULL,
    at double precision NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.dudo_clubs (
    id text NOT NULL COLLATE pg_catalog."C",
    link text NOT NULL COLLATE pg_catalog."C",
    key_hash text NOT NULL,
    version integer NOT NULL,
    edition integer NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.dudo_entries (
    table_id text NOT NULL COLLATE pg_catalog."C",
    seq integer NOT NULL,
    at double precision NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.dudo_games (
    id text NOT NULL COLLATE pg_catalog."C",
    table_id text NOT NULL COLLATE pg_catalog."C",
    seq integer NOT NULL,
    summary text,
    review bytea,
    reports text
);
CREATE TABLE public.dudo_health (
    checks bigint NOT NULL,
    id integer DEFAULT 1 NOT NULL
);
CREATE TABLE public.dudo_ledgers (
    club text NOT NULL COLLATE pg_catalog."C",
    results integer NOT NULL,
    edition integer NOT NULL,
    body bytea NOT NULL
);
CREATE TABLE public.dudo_results (
    club text NOT NULL COLLATE pg_catalog."C",
    number integer NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    tournament integer,
    body text NOT NULL
);
CREATE TABLE public.dudo_schema (
    version integer NOT NULL
);
CREATE TABLE public.dudo_tables (
    id text NOT NULL COLLATE pg_catalog."C",
    code text,
    opened_at double precision NOT NULL,
    retired_at double precision,
    used_at double precision DEFAULT 0 NOT NULL,
    club text COLLATE pg_catalog."C"
);
CREATE TABLE public.dudo_tournaments (
    club text NOT NULL COLLATE pg_catalog."C",
    number integer NOT NULL,
    body text NOT NULL
);
INSERT INTO public.dudo_clubs VALUES ('00000000000000000000000000000000', '00000000000000000000000000000001', 'd2b1f1d83f0ad4f52dec8a1e2091f5c94ffad00ed3528362353fbe97aacd0187', 29, 6, '{"name":"Пятницы","seasons":[{"name":"","began":1800005000.0,"after":0},{"name":"Otoño","began":1800005000.0,"after":3}],"members":[{"name":"Аня","face":"sailor","colour":"red"},{"name":"Iñigo O''Neil","face":"professor","colour":"sky"},{"name":"李 🎲","face":"granny","colour":"yellow"},{"name":"=1+1","face":"captain","colour":"violet"},{"name":"Eve","face":"diva","colour":"orange"},{"name":"Fay","face":"dame","colour":"teal"},{"name":"Gus","face":"poet","colour":"pink"},{"name":"Hal","face":"gaucho","colour":"lime"},{"name":"Анна","face":"chef","colour":"blue","merged_into":0},{"name":"Old","face":"sleuth","colour":"sand","retired":true}],"tournaments":1}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-3', 1, 1800005000, '{"type":"Opened","preset":"perudo","rules":{"dice":1,"sides":6,"lives":0,"wild_ones":true,"ones_tamed":false,"raising":"quantity","ones":"halved","open_with_ones":false,"loss":"one","exact":"doubter","next_starter":"loser","calza":"anyone","calza_prize":"die","calza_cap":true,"calza_limit":"none","palifico":"auto","palifico_face":"locked","palifico_with_two":true,"blind_last_die":false,"show_and_reroll":false,"reroll":false,"passing":"off","seating":"joined","first_player":"first-seat","pieces":"dice","lost_dice_on_table":true,"forfeit":""},"by_operator":false,"opener":null,"club":{"id":"00000000000000000000000000000000","name":"Пятницы","sitting":null},"format":"dudo-game"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-3', 2, 1800005000, '{"type":"Joined","member":0,"name":"Аня","token_hash":"a20248c7f641bea3ab7e1640ea5ac3a6b69d2d209ccc6df16e9677f0069b35dc","face":"sailor","colour":"red","roster":0}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-3', 3, 1800005000, '{"type":"Joined","member":1,"name":"Iñigo O''Neil","token_hash":"2dc3b97b1e90788f360b3e5ad8dda3b159ff696d7f313bcd8eb019f597793358","face":"professor","colour":"sky","roster":1}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-3', 4, 1800005000, '{"type":"Joined","member":2,"name":"Old","token_hash":"d057527e474218f5825890879be68d020de7e76c1a39cb580b5fe0b626cf42b6","face":"sleuth","colour":"sand","roster":9}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-3', 5, 1800005000, '{"type":"Started","game_id":"stored-in-schema-four-7","rules":{"dice":1,"sides":6,"lives":0,"wild_ones":true,"ones_tamed":false,"raising":"quantity","ones":"halved","open_with_ones":false,"loss":"one","exact":"doubter","next_starter":"loser","calza":"anyone","calza_prize":"die","calza_cap":true,"calza_limit":"none","palifico":"auto","palifico_face":"locked","palifico_with_two":true,"blind_last_die":false,"show_and_reroll":false,"reroll":false,"passing":"off","seating":"joined","first_player":"first-seat","pieces":"dice","lost_dice_on_table":true,"forfeit":""},"members":[0,1,2],"names":["Аня","Iñigo O''Neil","Old"],"events":[{"type":"roll","dice":[[2],[5],[1]]}],"absent":[],"format":"dudo-game"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-3', 6, 1800005000, '{"type":"Moved","events":[{"type":"bid","player":0,"quantity":1,"face":2}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-3', 7, 1800005000, '{"type":"Moved","events":[{"type":"doubt","player":1},{"type":"roll","dice":[[3],[],[1]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-3', 8, 1800005000, '{"type":"Moved","events":[{"type":"bid","player":2,"quantity":1,"face":2}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-3', 9, 1800005000, '{"type":"Moved","events":[{"type":"doubt","player":0}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-8', 1, 1800005000, '{"type":"Opened","preset":"mia","rules":{"hands":"mia","lives":1,"ties":false,"pass_unseen":true,"top_hand":"double","specials":false,"next_starter":"loser","seating":"joined","first_player":"highest-roll","forfeit":""},"by_operator":false,"opener":null,"club":{"id":"00000000000000000000000000000000","name":"Пятницы","sitting":null},"format":"dudo-hand-game"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-8', 2, 1800005000, '{"type":"Joined","member":0,"name":"Анна","token_hash":"506983636c6c2846e4578eedf8d655610ed0c625340c7b7b733460429b066871","face":"chef","colour":"blue","roster":8}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-8', 3, 1800005000, '{"type":"Joined","member":1,"name":"李 🎲","token_hash":"a2bc4d47e9524a8b9a0a04bfdbb6202b94cd48dfda99756a35ef6fe0f1eb32c5","face":"granny","colour":"yellow","roster":2}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-8', 4, 1800005000, '{"type":"Started","game_id":"stored-in-schema-four-11","rules":{"hands":"mia","lives":1,"ties":false,"pass_unseen":true,"top_hand":"double","specials":false,"next_starter":"loser","seating":"joined","first_player":"highest-roll","forfeit":""},"members":[0,1],"names":["Анна","李 🎲"],"events":[{"type":"roll","dice":[[4],[4]]},{"type":"roll","dice":[[4],[6]]},{"type":"roll","dice":[[],[4,2]]}],"absent":[],"format":"dudo-hand-game"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-8', 5, 1800005000, '{"type":"Moved","events":[{"type":"claim","player":1,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-8', 6, 1800005000, '{"type":"Moved","events":[{"type":"doubt","player":0}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-12', 1, 1800005000, '{"type":"Opened","preset":"perudo","rules":{"dice":1,"sides":6,"lives":0,"wild_ones":true,"ones_tamed":false,"raising":"quantity","ones":"halved","open_with_ones":false,"loss":"one","exact":"doubter","next_starter":"loser","calza":"anyone","calza_prize":"die","calza_cap":true,"calza_limit":"none","palifico":"auto","palifico_face":"locked","palifico_with_two":true,"blind_last_die":false,"show_and_reroll":false,"reroll":false,"passing":"off","seating":"joined","first_player":"first-seat","pieces":"dice","lost_dice_on_table":true,"forfeit":""},"by_operator":false,"opener":null,"club":{"id":"00000000000000000000000000000000","name":"Пятницы","sitting":null},"format":"dudo-scorepad"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-12', 2, 1800005000, '{"type":"Joined","member":0,"name":"Аня","token_hash":"c016da9f4765a602d437da941b43b439dc6e26177ae7cdbf901d4fbb4708e0bf","face":"sailor","colour":"red","roster":0}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-12', 3, 1800005000, '{"type":"Joined","member":1,"name":"Iñigo O''Neil","face":"professor","colour":"sky","roster":1}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-12', 4, 1800005000, '{"type":"Joined","member":2,"name":"李 🎲","face":"granny","colour":"yellow","roster":2}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-12', 5, 1800005000, '{"type":"Joined","member":3,"name":"=1+1","face":"captain","colour":"violet","roster":3}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-12', 6, 1800005000, '{"type":"SatOut","member":0,"out":true}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-12', 7, 1800005000, '{"type":"Started","game_id":"stored-in-schema-four-14","rules":{"dice":1,"sides":6,"lives":0,"wild_ones":true,"ones_tamed":false,"raising":"quantity","ones":"halved","open_with_ones":false,"loss":"one","exact":"doubter","next_starter":"loser","calza":"anyone","calza_prize":"die","calza_cap":true,"calza_limit":"none","palifico":"auto","palifico_face":"locked","palifico_with_two":true,"blind_last_die":false,"show_and_reroll":false,"reroll":false,"passing":"off","seating":"joined","first_player":"first-seat","pieces":"dice","lost_dice_on_table":true,"forfeit":""},"members":[1,2,3],"names":["Iñigo O''Neil","李 🎲","=1+1"],"events":[],"absent":[],"format":"dudo-scorepad"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-12', 8, 1800005000, '{"type":"SeatTaken","member":1,"token_hash":"356e0a1cd78362cad6da6b31faa944a4eb30fee0a5c5fabe6c857b632b48feda"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-12', 9, 1800005000, '{"type":"Moved","events":[{"type":"opens","player":0}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-12', 10, 1800005000, '{"type":"Moved","events":[{"type":"withdraw","player":2}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-12', 11, 1800005000, '{"type":"Moved","events":[{"type":"score","player":0}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-12', 12, 1800005000, '{"type":"Moved","events":[{"type":"undo","player":0}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-12', 13, 1800005000, '{"type":"Moved","events":[{"type":"score","player":1}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-16', 2, 1800005000, '{"type":"Joined","member":0,"name":"Iñigo O''Neil","token_hash":"efdf1e83c180b1c0c8658c819bb9afe2c03a285f2ce940802bbb3fbb811952f4","face":"professor","colour":"sky","roster":1}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-16', 1, 1800005000, '{"type":"Opened","preset":"perudo","rules":{"dice":1,"sides":6,"lives":0,"wild_ones":true,"ones_tamed":false,"raising":"quantity","ones":"halved","open_with_ones":false,"loss":"one","exact":"doubter","next_starter":"loser","calza":"anyone","calza_prize":"die","calza_cap":true,"calza_limit":"none","palifico":"auto","palifico_face":"locked","palifico_with_two":true,"blind_last_die":false,"show_and_reroll":false,"reroll":false,"passing":"off","seating":"joined","first_player":"first-seat","pieces":"dice","lost_dice_on_table":true,"forfeit":""},"by_operator":false,"opener":null,"club":{"id":"00000000000000000000000000000000","name":"Пятницы","sitting":null},"format":"dudo-game"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-16', 4, 1800005000, '{"type":"Started","game_id":"stored-in-schema-four-19","rules":{"dice":1,"sides":6,"lives":0,"wild_ones":true,"ones_tamed":false,"raising":"quantity","ones":"halved","open_with_ones":false,"loss":"one","exact":"doubter","next_starter":"loser","calza":"anyone","calza_prize":"die","calza_cap":true,"calza_limit":"none","palifico":"auto","palifico_face":"locked","palifico_with_two":true,"blind_last_die":false,"show_and_reroll":false,"reroll":false,"passing":"off","seating":"joined","first_player":"first-seat","pieces":"dice","lost_dice_on_table":true,"forfeit":""},"members":[0,1],"names":["Iñigo O''Neil","李 🎲"],"events":[{"type":"roll","dice":[[1],[4]]}],"absent":[],"format":"dudo-game"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-16', 5, 1800005000, '{"type":"Moved","events":[{"type":"bid","player":0,"quantity":1,"face":2}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-16', 6, 1800005000, '{"type":"Moved","events":[{"type":"doubt","player":1}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-20', 1, 1800005000, '{"type":"Opened","preset":"perudo","rules":{"dice":1,"sides":6,"lives":0,"wild_ones":true,"ones_tamed":false,"raising":"quantity","ones":"halved","open_with_ones":false,"loss":"one","exact":"doubter","next_starter":"loser","calza":"anyone","calza_prize":"die","calza_cap":true,"calza_limit":"none","palifico":"auto","palifico_face":"locked","palifico_with_two":true,"blind_last_die":false,"show_and_reroll":false,"reroll":false,"passing":"off","seating":"joined","first_player":"first-seat","pieces":"dice","lost_dice_on_table":true,"forfeit":""},"by_operator":false,"opener":null,"club":{"id":"00000000000000000000000000000000","name":"Пятницы","sitting":{"tournament":1,"heat":1,"table":1}},"format":"dudo-game"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-16', 3, 1800005000, '{"type":"Joined","member":1,"name":"李 🎲","token_hash":"d5b2d37833a3ed37eb7c36cc38266d96095b145ed27d0e8b9b9f7b3bbd29f233","face":"granny","colour":"yellow","roster":2}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-21', 1, 1800005000, '{"type":"Opened","preset":"perudo","rules":{"dice":1,"sides":6,"lives":0,"wild_ones":true,"ones_tamed":false,"raising":"quantity","ones":"halved","open_with_ones":false,"loss":"one","exact":"doubter","next_starter":"loser","calza":"anyone","calza_prize":"die","calza_cap":true,"calza_limit":"none","palifico":"auto","palifico_face":"locked","palifico_with_two":true,"blind_last_die":false,"show_and_reroll":false,"reroll":false,"passing":"off","seating":"joined","first_player":"first-seat","pieces":"dice","lost_dice_on_table":true,"forfeit":""},"by_operator":false,"opener":null,"club":{"id":"00000000000000000000000000000000","name":"Пятницы","sitting":{"tournament":1,"heat":1,"table":2}},"format":"dudo-game"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-20', 2, 1800005000, '{"type":"Joined","member":0,"name":"Iñigo O''Neil","face":"professor","colour":"sky","roster":1}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-21', 2, 1800005000, '{"type":"Joined","member":0,"name":"Аня","face":"sailor","colour":"red","roster":0}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-20', 3, 1800005000, '{"type":"Joined","member":1,"name":"Fay","face":"dame","colour":"teal","roster":5}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-21', 3, 1800005000, '{"type":"Joined","member":1,"name":"Hal","face":"gaucho","colour":"lime","roster":7}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-20', 4, 1800005000, '{"type":"Joined","member":2,"name":"=1+1","face":"captain","colour":"violet","roster":3}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-21', 4, 1800005000, '{"type":"Joined","member":2,"name":"Eve","face":"diva","colour":"orange","roster":4}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-20', 5, 1800005000, '{"type":"Joined","member":3,"name":"Gus","face":"poet","colour":"pink","roster":6}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-21', 5, 1800005000, '{"type":"Joined","member":3,"name":"李 🎲","face":"granny","colour":"yellow","roster":2}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-20', 6, 1800005000, '{"type":"SeatTaken","member":0,"token_hash":"df6f12c887c1f500d93343f46483a1bc5638a7aa5adfda284742e7be98237da5"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-20', 7, 1800005000, '{"type":"SeatTaken","member":1,"token_hash":"f09a3d249ab258d79841a2e92c40b5e5b49c6e1a917b6cca06b337df08e0c6c5"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-20', 8, 1800005000, '{"type":"SeatTaken","member":2,"token_hash":"495b331d6117df301965e269baf4df2411fe4f3b13609af31eefa24af3e776ee"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-20', 9, 1800005000, '{"type":"SeatTaken","member":3,"token_hash":"840d786ea0bffd91103b298b2b04988eb407c89b9f5960ecf211a170bc1399b3"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-20', 10, 1800005000, '{"type":"Started","game_id":"stored-in-schema-four-22","rules":{"dice":1,"sides":6,"lives":0,"wild_ones":true,"ones_tamed":false,"raising":"quantity","ones":"halved","open_with_ones":false,"loss":"one","exact":"doubter","next_starter":"loser","calza":"anyone","calza_prize":"die","calza_cap":true,"calza_limit":"none","palifico":"auto","palifico_face":"locked","palifico_with_two":true,"blind_last_die":false,"show_and_reroll":false,"reroll":false,"passing":"off","seating":"joined","first_player":"first-seat","pieces":"dice","lost_dice_on_table":true,"forfeit":""},"members":[0,1,2,3],"names":["Iñigo O''Neil","Fay","=1+1","Gus"],"events":[{"type":"roll","dice":[[4],[4],[5],[1]]}],"absent":[],"format":"dudo-game"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-20', 11, 1800005000, '{"type":"Moved","events":[{"type":"bid","player":0,"quantity":1,"face":2}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-20', 12, 1800005000, '{"type":"Moved","events":[{"type":"doubt","player":1},{"type":"roll","dice":[[6],[],[4],[3]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-20', 13, 1800005000, '{"type":"Moved","events":[{"type":"bid","player":2,"quantity":1,"face":2}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-20', 14, 1800005000, '{"type":"Moved","events":[{"type":"doubt","player":3},{"type":"roll","dice":[[6],[],[],[2]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-20', 15, 1800005000, '{"type":"Moved","events":[{"type":"bid","player":3,"quantity":1,"face":2}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-20', 16, 1800005000, '{"type":"Moved","events":[{"type":"doubt","player":0}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-21', 6, 1800005000, '{"type":"SeatTaken","member":0,"token_hash":"3d21e431226e10bbc763c48fbc06509f10f8f298d546807020558bb4af166642"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-21', 7, 1800005000, '{"type":"SeatTaken","member":1,"token_hash":"600f360700b5b011d053ac29ce15b91e1481a23aaf2244822c01e661709e5e5d"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-21', 8, 1800005000, '{"type":"SeatTaken","member":2,"token_hash":"e1aa1115c08a0dc8c02db34efd5e473a9a53ee9a6efa6a02676c76830edb2696"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-21', 9, 1800005000, '{"type":"Started","game_id":"stored-in-schema-four-23","rules":{"dice":1,"sides":6,"lives":0,"wild_ones":true,"ones_tamed":false,"raising":"quantity","ones":"halved","open_with_ones":false,"loss":"one","exact":"doubter","next_starter":"loser","calza":"anyone","calza_prize":"die","calza_cap":true,"calza_limit":"none","palifico":"auto","palifico_face":"locked","palifico_with_two":true,"blind_last_die":false,"show_and_reroll":false,"reroll":false,"passing":"off","seating":"joined","first_player":"first-seat","pieces":"dice","lost_dice_on_table":true,"forfeit":""},"members":[0,1,2,3],"names":["Аня","Hal","Eve","李 🎲"],"events":[{"type":"roll","dice":[[5],[1],[3],[1]]}],"absent":[3],"format":"dudo-game"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-21', 10, 1800005000, '{"type":"Moved","events":[{"type":"bid","player":0,"quantity":1,"face":2}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-21', 11, 1800005000, '{"type":"Moved","events":[{"type":"doubt","player":1},{"type":"roll","dice":[[1],[],[1],[6]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-21', 12, 1800005000, '{"type":"Closed"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-20', 17, 1800005000, '{"type":"Closed"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-24', 1, 1800005000, '{"type":"Opened","preset":"perudo","rules":{"dice":1,"sides":6,"lives":0,"wild_ones":true,"ones_tamed":false,"raising":"quantity","ones":"halved","open_with_ones":false,"loss":"one","exact":"doubter","next_starter":"loser","calza":"anyone","calza_prize":"die","calza_cap":true,"calza_limit":"none","palifico":"auto","palifico_face":"locked","palifico_with_two":true,"blind_last_die":false,"show_and_reroll":false,"reroll":false,"passing":"off","seating":"joined","first_player":"first-seat","pieces":"dice","lost_dice_on_table":true,"forfeit":""},"by_operator":false,"opener":null,"club":{"id":"00000000000000000000000000000000","name":"Пятницы","sitting":{"tournament":1,"heat":2,"table":1}},"format":"dudo-game"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-24', 2, 1800005000, '{"type":"Joined","member":0,"name":"Gus","token_hash":"840d786ea0bffd91103b298b2b04988eb407c89b9f5960ecf211a170bc1399b3","face":"poet","colour":"pink","roster":6}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-24', 3, 1800005000, '{"type":"Joined","member":1,"name":"Iñigo O''Neil","token_hash":"df6f12c887c1f500d93343f46483a1bc5638a7aa5adfda284742e7be98237da5","face":"professor","colour":"sky","roster":1}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-24', 4, 1800005000, '{"type":"Started","game_id":"stored-in-schema-four-25","rules":{"dice":1,"sides":6,"lives":0,"wild_ones":true,"ones_tamed":false,"raising":"quantity","ones":"halved","open_with_ones":false,"loss":"one","exact":"doubter","next_starter":"loser","calza":"anyone","calza_prize":"die","calza_cap":true,"calza_limit":"none","palifico":"auto","palifico_face":"locked","palifico_with_two":true,"blind_last_die":false,"show_and_reroll":false,"reroll":false,"passing":"off","seating":"joined","first_player":"first-seat","pieces":"dice","lost_dice_on_table":true,"forfeit":""},"members":[0,1],"names":["Gus","Iñigo O''Neil"],"events":[{"type":"roll","dice":[[5],[1]]}],"absent":[],"format":"dudo-game"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-24', 5, 1800005000, '{"type":"Moved","events":[{"type":"bid","player":0,"quantity":1,"face":2}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-24', 6, 1800005000, '{"type":"Moved","events":[{"type":"doubt","player":1}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-26', 1, 1800005000, '{"type":"Opened","preset":"perudo","rules":{"dice":1,"sides":6,"lives":0,"wild_ones":true,"ones_tamed":false,"raising":"quantity","ones":"halved","open_with_ones":false,"loss":"one","exact":"doubter","next_starter":"loser","calza":"anyone","calza_prize":"die","calza_cap":true,"calza_limit":"none","palifico":"auto","palifico_face":"locked","palifico_with_two":true,"blind_last_die":false,"show_and_reroll":false,"reroll":false,"passing":"off","seating":"joined","first_player":"first-seat","pieces":"dice","lost_dice_on_table":true,"forfeit":""},"by_operator":false,"opener":null,"club":{"id":"00000000000000000000000000000000","name":"Пятницы","sitting":null},"format":"dudo-game"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-26', 2, 1800005000, '{"type":"Joined","member":0,"name":"Аня","token_hash":"42890e3d19fbab518ab5719c4420e8866db2ca2ea95ad80f9f557f47cd671751","face":"sailor","colour":"red","roster":0}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-26', 3, 1800005000, '{"type":"Joined","member":1,"name":"Iñigo O''Neil","token_hash":"77a2eb07080d9f0a3a5da8e2d5a650cb200312098074e2a52997463940d00acb","face":"professor","colour":"sky","roster":1}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-four-26', 4, 1800005000, '{"type":"Started","game_id":"stored-in-schema-four-29","rules":{"dice":1,"sides":6,"lives":0,"wild_ones":true,"ones_tamed":false,"raising":"quantity","ones":"halved","open_with_ones":false,"loss":"one","exact":"doubter","next_starter":"loser","calza":"anyone","calza_prize":"die","calza_cap":true,"calza_limit":"none","palifico":"auto","palifico_face":"locked","palifico_with_two":true,"blind_last_die":false,"show_and_reroll":false,"reroll":false,"passing":"off","seating":"joined","first_player":"first-seat","pieces":"dice","lost_dice_on_table":true,"forfeit":""},"members":[0,1],"names":["Аня","Iñigo O''Neil"],"events":[{"type":"roll","dice":[[4],[6]]}],"absent":[],"format":"dudo-game"}');
INSERT INTO public.dudo_entries VALUES ('5q2zVHbvD7p8HYtxXCJsd_0b', 1, 1800005000, '{"type":"Opened","preset":"mia","rules":{"hands":"mia","lives":1,"ties":false,"pass_unseen":true,"top_hand":"double","specials":false,"next_starter":"loser","seating":"joined","first_player":"first-seat","forfeit":""},"by_operator":false,"opener":"76343f4164e69616e79bdd5499b7e119372cd26af9c3311964f269b763aec95b","club":null,"format":"dudo-hand-game"}');
INSERT INTO public.dudo_entries VALUES ('5q2zVHbvD7p8HYtxXCJsd_0b', 2, 1800005000, '{"type":"Joined","member":0,"name":"Аня","token_hash":"76343f4164e69616e79bdd5499b7e119372cd26af9c3311964f269b763aec95b"}');
INSERT INTO public.dudo_entries VALUES ('5q2zVHbvD7p8HYtxXCJsd_0b', 3, 1800005000, '{"type":"Joined","member":1,"name":"Bob","token_hash":"ac689683fc2e9d945e5119a4dd37203e6a82a7dc3a7f3b02f448d1ebefce4170"}');
INSERT INTO public.dudo_entries VALUES ('5q2zVHbvD7p8HYtxXCJsd_0b', 4, 1800005000, '{"type":"Handicapped","member":1,"stake":2}');
INSERT INTO public.dudo_entries VALUES ('5q2zVHbvD7p8HYtxXCJsd_0b', 5, 1800005000, '{"type":"Started","game_id":"stored-in-schema-six-1","rules":{"hands":"mia","lives":1,"ties":false,"pass_unseen":true,"top_hand":"double","specials":false,"next_starter":"loser","seating":"joined","first_player":"first-seat","forfeit":""},"members":[0,1],"names":["Аня","Bob"],"events":[{"type":"roll","dice":[[2,5],[]]}],"absent":[],"stakes":[1,2],"format":"dudo-hand-game"}');
INSERT INTO public.dudo_entries VALUES ('5q2zVHbvD7p8HYtxXCJsd_0b', 6, 1800005000, '{"type":"Moved","events":[{"type":"claim","player":0,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('5q2zVHbvD7p8HYtxXCJsd_0b', 7, 1800005000, '{"type":"Moved","events":[{"type":"doubt","player":1},{"type":"roll","dice":[[],[1,3]]}]}');
INSERT INTO public.dudo_entries VALUES ('5q2zVHbvD7p8HYtxXCJsd_0b', 8, 1800005000, '{"type":"Moved","events":[{"type":"claim","player":1,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('5q2zVHbvD7p8HYtxXCJsd_0b', 9, 1800005000, '{"type":"Moved","events":[{"type":"doubt","player":0}]}');
INSERT INTO public.dudo_entries VALUES ('5q2zVHbvD7p8HYtxXCJsd_0b', 10, 1800005000, '{"type":"Ended"}');
INSERT INTO public.dudo_entries VALUES ('5q2zVHbvD7p8HYtxXCJsd_0b', 11, 1800005000, '{"type":"RulesChanged","preset":"perudo","rules":{"dice":2,"sides":6,"lives":0,"wild_ones":true,"ones_tamed":false,"raising":"quantity","ones":"halved","open_with_ones":false,"loss":"one","exact":"doubter","next_starter":"loser","calza":"anyone","calza_prize":"die","calza_cap":true,"calza_limit":"none","palifico":"auto","palifico_face":"locked","palifico_with_two":true,"blind_last_die":false,"show_and_reroll":false,"reroll":false,"passing":"off","seating":"joined","first_player":"first-seat","pieces":"dice","lost_dice_on_table":true,"forfeit":""},"format":"dudo-game"}');
INSERT INTO public.dudo_entries VALUES ('5q2zVHbvD7p8HYtxXCJsd_0b', 12, 1800005000, '{"type":"Handicapped","member":0,"stake":1}');
INSERT INTO public.dudo_entries VALUES ('5q2zVHbvD7p8HYtxXCJsd_0b', 13, 1800005000, '{"type":"Handicapped","member":1,"stake":3}');
INSERT INTO public.dudo_entries VALUES ('5q2zVHbvD7p8HYtxXCJsd_0b', 14, 1800005000, '{"type":"Started","game_id":"stored-in-schema-six-2","rules":{"dice":2,"sides":6,"lives":0,"wild_ones":true,"ones_tamed":false,"raising":"quantity","ones":"halved","open_with_ones":false,"loss":"one","exact":"doubter","next_starter":"loser","calza":"anyone","calza_prize":"die","calza_cap":true,"calza_limit":"none","palifico":"auto","palifico_face":"locked","palifico_with_two":true,"blind_last_die":false,"show_and_reroll":false,"reroll":false,"passing":"off","seating":"joined","first_player":"first-seat","pieces":"dice","lost_dice_on_table":true,"forfeit":""},"members":[0,1],"names":["Аня","Bob"],"events":[{"type":"roll","dice":[[1],[4,4,4]]}],"absent":[],"stakes":[1,3],"format":"dudo-game"}');
INSERT INTO public.dudo_games VALUES ('stored-in-schema-four-7', 'stored-in-schema-four-3', 5, '{"id":"stored-in-schema-four-7","number":1,"format":"dudo-game","preset":"perudo","game":"perudo","state":"finished","ended":1800005000.0,"players":[{"name":"Аня","face":"sailor","colour":"red","bot":false,"level":null},{"name":"Iñigo O''Neil","face":"professor","colour":"sky","bot":false,"level":null},{"name":"Old","face":"sleuth","colour":"sand","bot":false,"level":null}],"places":[2,3,1],"review":true}', NULL, NULL);
INSERT INTO public.dudo_games VALUES ('stored-in-schema-four-11', 'stored-in-schema-four-8', 4, '{"id":"stored-in-schema-four-11","number":1,"format":"dudo-hand-game","preset":"mia","game":"mia","state":"finished","ended":1800005000.0,"players":[{"name":"Анна","face":"chef","colour":"blue","bot":false,"level":null},{"name":"李 🎲","face":"granny","colour":"yellow","bot":false,"level":null}],"places":[2,1],"review":true}', NULL, NULL);
INSERT INTO public.dudo_games VALUES ('stored-in-schema-four-14', 'stored-in-schema-four-12', 7, '{"id":"stored-in-schema-four-14","number":1,"format":"dudo-scorepad","preset":"perudo","game":"perudo","state":"finished","ended":1800005000.0,"players":[{"name":"Iñigo O''Neil","face":"professor","colour":"sky","bot":false,"level":null},{"name":"李 🎲","face":"granny","colour":"yellow","bot":false,"level":null},{"name":"=1+1","face":"captain","colour":"violet","bot":false,"level":null}],"places":[1,2,3],"review":false}', NULL, NULL);
INSERT INTO public.dudo_games VALUES ('stored-in-schema-four-22', 'stored-in-schema-four-20', 10, '{"id":"stored-in-schema-four-22","number":1,"format":"dudo-game","preset":"perudo","game":"perudo","state":"finished","ended":1800005000.0,"players":[{"name":"Iñigo O''Neil","face":"professor","colour":"sky","bot":false,"level":null},{"name":"Fay","face":"dame","colour":"teal","bot":false,"level":null},{"name":"=1+1","face":"captain","colour":"violet","bot":false,"level":null},{"name":"Gus","face":"poet","colour":"pink","bot":false,"level":null}],"places":[2,4,3,1],"review":true}', NULL, NULL);
INSERT INTO public.dudo_games VALUES ('stored-in-schema-four-23', 'stored-in-schema-four-21', 9, '{"id":"stored-in-schema-four-23","number":1,"format":"dudo-game","preset":"perudo","game":"perudo","state":"unfinished","ended":null,"players":[{"name":"Аня","face":"sailor","colour":"red","bot":false,"level":null},{"name":"Hal","face":"gaucho","colour":"lime","bot":false,"level":null},{"name":"Eve","face":"diva","colour":"orange","bot":false,"level":null},{"name":"李 🎲","face":"granny","colour":"yellow","bot":false,"level":null}],"places":[null,4,null,null],"review":true}', NULL, NULL);
INSERT INTO public.dudo_games VALUES ('stored-in-schema-four-25', 'stored-in-schema-four-24', 4, '{"id":"stored-in-schema-four-25","number":1,"format":"dudo-game","preset":"perudo","game":"perudo","state":"finished","ended":1800005000.0,"players":[{"name":"Gus","face":"poet","colour":"pink","bot":false,"level":null},{"name":"Iñigo O''Neil","face":"professor","colour":"sky","bot":false,"level":null}],"places":[1,2],"review":true}', NULL, NULL);
INSERT INTO public.dudo_games VALUES ('stored-in-schema-four-29', 'stored-in-schema-four-26', 4, '{"id":"stored-in-schema-four-29","number":1,"format":"dudo-game","preset":"perudo","game":"perudo","state":"playing","ended":null,"players":[{"name":"Аня","face":"sailor","colour":"red","bot":false,"level":null},{"name":"Iñigo O''Neil","face":"professor","colour":"sky","bot":false,"level":null}],"places":[null,null],"review":false}', NULL, NULL);
INSERT INTO public.dudo_games VALUES ('stored-in-schema-four-19', 'stored-in-schema-four-16', 4, '{"id":"stored-in-schema-four-19","number":1,"format":"dudo-game","preset":"perudo","game":"perudo","state":"finished","ended":1800005000.0,"players":[{"name":"Iñigo O''Neil","face":"professor","colour":"sky","bot":false,"level":null},{"name":"李 🎲","face":"granny","colour":"yellow","bot":false,"level":null}],"places":[1,2],"review":true}', '\x789cb5555d6e1a3110be4ae497be6cd07ac342c20dfad21e002164bc06ac189bfa078ad05e2137a87a86f60abd4b9f7b84ce78c3ae37214993b648211e339eef9bf93ce323d95ab3b2c23932a119b16227c59e4c8e642fb5967a4526d3693e2833f89b65533ac86195cf6619f1c6cc15b32b41264ba69cc8c856b183b010674adefff82657e6e2e3bb0f422a92919f5fee2e7e7dbdfb4ee0a0b195b0e09467142c844133076c137485c78f4487cd0277815125b94012e03c1d22f09629b994dcb4b87ba92a32f136c07aa1a406630a7e95e0d249a39b88dc380f28837c7c035ec27b0caf83521916c06d05f78de3c6ec04e6ef0f5bf84f16b222a7d422cb4f81692ffd21925b322457d61951062b980fe87808994877db82313f371addc0aeb337018c7a00d7ff1ea048008ab2ec00e8f0ea010054961bed2dc37a3605143ba17d8cf64668be66313e5e2fb261f6d635125aa3948872625e270987576527e11358f42cd6b07e95da4f07696b35a25dad0a3a7aa518e70152b5c7c5b80318e7b4075096d76f84486fecf8ea2685e8eb5d16c51988ca84854f41d27037c9fd8c46120eecfe053a2642fe672dc8de5827ce00fd553610767d6883d46d33148f9ae11ccce9e2e783d1834fd70764c1aacbe670bf25c0726bb3afcc5e234c1c9fb1369c299500a2795f42ac29b8bedc918fa62e87e84d8fef84855f614dc467c6230064b1122ecef44b1cea9879d35faf1a0471b83bd3cee5e706bd9211a2f1043f316f59e05e5d9f38bb9806be35f0ddbc5c500f79cf4f586becdc322fba71ca79b08c03b511f4de463acf6ed11b58abc0e34580f9b334d6078db9051718be715c31b9695ed1850acb657384b3b05afbb88c7a34bb56c2e63cd9008d5313509d4876b007fb54e310eca8529a52a57f48357f892a7d812a3d4375d613a7ae7f03d39aa196', '[{"accuracy":67,"habits":{},"mistakes":[]},{"accuracy":11,"habits":{},"mistakes":[2]}]');
INSERT INTO public.dudo_games VALUES ('stored-in-schema-six-1', '5q2zVHbvD7p8HYtxXCJsd_0b', 5, '{"id":"stored-in-schema-six-1","number":1,"format":"dudo-hand-game","preset":"mia","game":"mia","state":"finished","ended":1800005000.0,"players":[{"name":"Аня","face":"sailor","colour":"red","bot":false,"level":null},{"name":"Bob","face":"punk","colour":"sky","bot":false,"level":null}],"places":[2,1],"review":true}', NULL, NULL);
INSERT INTO public.dudo_games VALUES ('stored-in-schema-six-2', '5q2zVHbvD7p8HYtxXCJsd_0b', 14, '{"id":"stored-in-schema-six-2","number":2,"format":"dudo-game","preset":"perudo","game":"perudo","state":"playing","ended":null,"players":[{"name":"Аня","face":"sailor","colour":"red","bot":false,"level":null},{"name":"Bob","face":"punk","colour":"sky","bot":false,"level":null}],"places":[null,null],"review":false}', NULL, NULL);
INSERT INTO public.dudo_health VALUES (0, 1);
INSERT INTO public.dudo_results VALUES ('00000000000000000000000000000000', 2, 'stored-in-schema-four-11', NULL, '{"id":"stored-in-schema-four-11","game":"mia","began":1800005000,"ended":1800005000,"seats":[{"name":"Анна","place":2,"member":8},{"name":"李 🎲","place":1,"member":2}],"game_id":"stored-in-schema-four-11"}');
INSERT INTO public.dudo_results VALUES ('00000000000000000000000000000000', 3, 'stored-in-schema-four-14', NULL, '{"id":"stored-in-schema-four-14","game":"perudo","began":1800005000,"ended":1800005000,"seats":[{"name":"Iñigo O''Neil","place":1,"member":1},{"name":"李 🎲","place":2,"member":2},{"name":"=1+1","place":3,"member":3}],"game_id":"stored-in-schema-four-14","real_dice":true}');
INSERT INTO public.dudo_results VALUES ('00000000000000000000000000000000', 4, 'stored-in-schema-four-19', NULL, '{"id":"stored-in-schema-four-19","game":"perudo","began":1800005000.0,"ended":1800005000.0,"seats":[{"name":"Iñigo O''Neil","place":1,"member":1},{"name":"李 🎲","place":1,"member":3}],"game_id":"stored-in-schema-four-19","corrected":true}');
INSERT INTO public.dudo_results VALUES ('00000000000000000000000000000000', 1, 'stored-in-schema-four-7', NULL, '{"id":"stored-in-schema-four-7","game":"perudo","began":1800005000.0,"ended":1800005000.0,"seats":[{"name":"Аня","place":2,"member":0},{"name":"Iñigo O''Neil","place":3,"member":1},{"name":"Old","place":1,"member":9}],"game_id":"stored-in-schema-four-7","void":true}');
INSERT INTO public.dudo_results VALUES ('00000000000000000000000000000000', 5, '1.1.1', 1, '{"id":"1.1.1","game":"perudo","began":1800005000,"ended":1800005000,"seats":[{"name":"Iñigo O''Neil","place":2,"member":1},{"name":"Fay","place":4,"member":5},{"name":"=1+1","place":3,"member":3},{"name":"Gus","place":1,"member":6}],"game_id":"stored-in-schema-four-22","sitting":{"tournament":1,"heat":1,"table":1}}');
INSERT INTO public.dudo_results VALUES ('00000000000000000000000000000000', 6, '1.1.2', 1, '{"id":"1.1.2","game":"perudo","began":1800005000,"ended":1800005000,"seats":[{"name":"Аня","place":1,"member":0},{"name":"Hal","place":4,"member":7},{"name":"Eve","place":1,"member":4},{"name":"李 🎲","place":1,"member":2,"stood_in":true}],"game_id":"stored-in-schema-four-23","sitting":{"tournament":1,"heat":1,"table":2},"cut_short":true}');
INSERT INTO public.dudo_results VALUES ('00000000000000000000000000000000', 7, '1.2.1', 1, '{"id":"1.2.1","game":"perudo","began":1800005000,"ended":1800005000,"seats":[{"name":"Gus","place":1,"member":6},{"name":"Iñigo O''Neil","place":2,"member":1}],"game_id":"stored-in-schema-four-25","sitting":{"tournament":1,"heat":2,"table":1}}');
INSERT INTO public.dudo_schema VALUES (1);
INSERT INTO public.dudo_schema VALUES (2);
INSERT INTO public.dudo_schema VALUES (3);
INSERT INTO public.dudo_schema VALUES (4);
INSERT INTO public.dudo_schema VALUES (5);
INSERT INTO public.dudo_schema VALUES (6);
INSERT INTO public.dudo_tables VALUES ('stored-in-schema-four-3', 'KMC6TX', 1800005000, NULL, 0, '00000000000000000000000000000000');
INSERT INTO public.dudo_tables VALUES ('stored-in-schema-four-8', 'HCCBT2', 1800005000, NULL, 0, '00000000000000000000000000000000');
INSERT INTO public.dudo_tables VALUES ('stored-in-schema-four-12', 'M77BK2', 1800005000, NULL, 0, '00000000000000000000000000000000');
INSERT INTO public.dudo_tables VALUES ('stored-in-schema-four-16', '2PM7H9', 1800005000, NULL, 0, '00000000000000000000000000000000');
INSERT INTO public.dudo_tables VALUES ('stored-in-schema-four-20', 'CMKB94', 1800005000, NULL, 0, NULL);
INSERT INTO public.dudo_tables VALUES ('stored-in-schema-four-21', '7M7MKH', 1800005000, NULL, 0, NULL);
INSERT INTO public.dudo_tables VALUES ('stored-in-schema-four-24', 'MM4969', 1800005000, NULL, 0, NULL);
INSERT INTO public.dudo_tables VALUES ('stored-in-schema-four-26', '9PC93P', 1800005000, NULL, 0, '00000000000000000000000000000000');
INSERT INTO public.dudo_tables VALUES ('5q2zVHbvD7p8HYtxXCJsd_0b', 'H4NDCP', 1800005000, NULL, 0, NULL);
INSERT INTO public.dudo_tournaments VALUES ('00000000000000000000000000000000', 1, '{"name":"","began":1800005000.0,"format":"dudo-game","preset":"perudo","rules":{"dice":1,"sides":6,"lives":0,"wild_ones":true,"ones_tamed":false,"raising":"quantity","ones":"halved","open_with_ones":false,"loss":"one","exact":"doubter","next_starter":"loser","calza":"anyone","calza_prize":"die","calza_cap":true,"calza_limit":"none","palifico":"auto","palifico_face":"locked","palifico_with_two":true,"blind_last_die":false,"show_and_reroll":false,"reroll":false,"passing":"off","seating":"joined","first_player":"first-seat","pieces":"dice","lost_dice_on_table":true,"forfeit":""},"real_dice":false,"planned":1,"finalists":2,"seed":251444687128488,"here":[0,1,2,3,4,5,6,7],"heats":[{"tables":[{"members":[1,5,3,6],"code":"CMKB94"},{"members":[0,7,4,2],"code":"7M7MKH"}],"final":false,"drawn":1800005000.0},{"tables":[{"members":[6,1],"code":"MM4969"}],"final":true,"drawn":1800005000}],"ended":null}');
ALTER TABLE ONLY public.dudo_checkpoints
    ADD CONSTRAINT dudo_checkpoints_pkey PRIMARY KEY (table_id);
ALTER TABLE ONLY public.dudo_clubs
    ADD CONSTRAINT dudo_clubs_link_key UNIQUE (link);
ALTER TABLE ONLY public.dudo_clubs
    ADD CONSTRAINT dudo_clubs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.dudo_entries
    ADD CONSTRAINT dudo_entries_pkey PRIMARY KEY (table_id, seq);
ALTER TABLE ONLY public.dudo_games
    ADD CONSTRAINT dudo_games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.dudo_games
    ADD CONSTRAINT dudo_games_table_id_seq_key UNIQUE (table_id, seq);
ALTER TABLE ONLY public.dudo_health
    ADD CONSTRAINT dudo_health_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.dudo_ledgers
    ADD CONSTRAINT dudo_ledgers_pkey PRIMARY KEY (club, results);
ALTER TABLE ONLY public.dudo_results
    ADD CONSTRAINT dudo_results_club_id_key UNIQUE (club, id);
ALTER TABLE ONLY public.dudo_results
    ADD CONSTRAINT dudo_results_pkey PRIMARY KEY (club, number);
ALTER TABLE ONLY public.dudo_schema
    ADD CONSTRAINT dudo_schema_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.dudo_tables
    ADD CONSTRAINT dudo_tables_code_key UNIQUE (code);
ALTER TABLE ONLY public.dudo_tables
    ADD CONSTRAINT dudo_tables_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.dudo_tournaments
    ADD CONSTRAINT dudo_tournaments_pkey PRIMARY KEY (club, number);
CREATE INDEX dudo_results_club_tournament_idx ON public.dudo_results USING btree (club, tournament) WHERE (tournament IS NOT NULL);
CREATE INDEX dudo_tables_club_opened_at_idx ON public.dudo_tables USING btree (club, opened_at) WHERE ((club IS NOT NULL) AND (code IS NOT NULL));
CREATE INDEX dudo_tables_retired_at_opened_at_idx ON public.dudo_tables USING btree (retired_at, opened_at);
