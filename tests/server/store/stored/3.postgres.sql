CREATE TABLE public.dudo_checkpoints (
    table_id text NOT NULL COLLATE pg_catalog."C",
    seq integer NOT NULL,
    at double precision NOT NULL,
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
    seq integer NOT NULL
);
CREATE TABLE public.dudo_health (
    checks bigint NOT NULL,
    id integer DEFAULT 1 NOT NULL
);
CREATE TABLE public.dudo_schema (
    version integer NOT NULL
);
CREATE TABLE public.dudo_tables (
    id text NOT NULL COLLATE pg_catalog."C",
    code text,
    opened_at double precision NOT NULL,
    retired_at double precision,
    used_at double precision DEFAULT 0 NOT NULL
);
INSERT INTO public.dudo_checkpoints VALUES ('stored-in-schema-three-2', 139, 1800005122, '{"shape":"seq secret_entries changed_at by_operator opener format preset rules settings members next_member tokens recoveries host games latest_game game id name face colour level wins forfeits stand_in left id token_hash at in_use backed_at","table":{"seq":139,"secret_entries":0,"changed_at":0,"by_operator":false,"opener":null,"format":"dudo-hand-game","preset":"mexicali","rules":{"hands":"mia","lives":10,"ties":true,"pass_unseen":false,"top_hand":"plain","specials":true,"next_starter":"loser","seating":"joined","first_player":"highest-roll","forfeit":""},"settings":{"pace":"normal","grace":60,"turn_clock":0,"locked":false,"hints":null},"members":{"0":{"id":0,"name":"Ann","face":"gaucho","colour":"red","level":null,"wins":0,"forfeits":22,"stand_in":false,"left":false},"1":{"id":1,"name":"Bob","face":"punk","colour":"sky","level":null,"wins":2,"forfeits":20,"stand_in":false,"left":false},"2":{"id":2,"name":"Cy","face":"sailor","colour":"yellow","level":null,"wins":1,"forfeits":21,"stand_in":false,"left":false}},"next_member":3,"tokens":{"0a886e66de52614e5615814665d148d9101d6b947a96d99c0ea410323340daa3":0,"c9aaf5622ca08a9113c1659961d593b0bd5d7616b7de04fc9961f4c33314053a":1,"5fd415e874ede0e4e4a855560103c8e20e01a980426e1fad6c26663daf9358aa":2},"recoveries":{},"host":0,"games":3,"latest_game":"stored-in-schema-three-8","game":null}}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 1, 1800005000, '{"type":"Opened","preset":"perudo","rules":{"dice":5,"sides":6,"lives":0,"wild_ones":true,"ones_tamed":false,"raising":"quantity","ones":"halved","open_with_ones":false,"loss":"one","exact":"doubter","next_starter":"loser","calza":"anyone","calza_prize":"die","calza_cap":true,"calza_limit":"none","palifico":"auto","palifico_face":"locked","palifico_with_two":true,"blind_last_die":false,"show_and_reroll":false,"reroll":false,"passing":"off","seating":"joined","first_player":"first-seat","pieces":"dice","lost_dice_on_table":true,"forfeit":""},"by_operator":false,"opener":null,"format":"dudo-game"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 2, 1800005000, '{"type":"Joined","member":0,"name":"Ann","token_hash":"0a886e66de52614e5615814665d148d9101d6b947a96d99c0ea410323340daa3"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 3, 1800005000, '{"type":"Joined","member":1,"name":"Bob","token_hash":"c9aaf5622ca08a9113c1659961d593b0bd5d7616b7de04fc9961f4c33314053a"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 4, 1800005000, '{"type":"Joined","member":2,"name":"Cy","token_hash":"5fd415e874ede0e4e4a855560103c8e20e01a980426e1fad6c26663daf9358aa"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 5, 1800005000, '{"type":"RulesChanged","preset":"chui-niu","rules":{"dice":5,"sides":6,"lives":2,"wild_ones":true,"ones_tamed":true,"raising":"quantity","ones":"highest","open_with_ones":true,"loss":"one","exact":"doubter","next_starter":"rotation","calza":"off","calza_prize":"die","calza_cap":true,"calza_limit":"none","palifico":"off","palifico_face":"locked","palifico_with_two":true,"blind_last_die":false,"show_and_reroll":false,"reroll":false,"passing":"off","seating":"joined","first_player":"highest-roll","pieces":"dice","lost_dice_on_table":true,"forfeit":"a song"},"format":"dudo-game"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 6, 1800005000, '{"type":"Started","game_id":"stored-in-schema-three-6","rules":{"dice":5,"sides":6,"lives":2,"wild_ones":true,"ones_tamed":true,"raising":"quantity","ones":"highest","open_with_ones":true,"loss":"one","exact":"doubter","next_starter":"rotation","calza":"off","calza_prize":"die","calza_cap":true,"calza_limit":"none","palifico":"off","palifico_face":"locked","palifico_with_two":true,"blind_last_die":false,"show_and_reroll":false,"reroll":false,"passing":"off","seating":"joined","first_player":"highest-roll","pieces":"dice","lost_dice_on_table":true,"forfeit":"a song"},"members":[0,1,2],"names":["Ann","Bob","Cy"],"events":[{"type":"roll","dice":[[2],[5],[1]]},{"type":"roll","dice":[[3,1,4,4,4],[6,4,2,1,4],[1,4,4,5,1]]}],"format":"dudo-game"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 7, 1800005000, '{"type":"Moved","events":[{"type":"bid","player":1,"quantity":1,"face":1}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 8, 1800005000, '{"type":"Moved","events":[{"type":"doubt","player":2},{"type":"roll","dice":[[6,4,3,6,2],[5,1,3,1,1],[1,6,5,1,4]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 9, 1800005000, '{"type":"Moved","events":[{"type":"bid","player":2,"quantity":1,"face":1}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 10, 1800005000, '{"type":"Moved","events":[{"type":"doubt","player":0},{"type":"roll","dice":[[6,2,4,6,1],[5,2,4,4,5],[2,3,2,6,2]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 11, 1800005000, '{"type":"Moved","events":[{"type":"bid","player":0,"quantity":1,"face":1}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 12, 1800005000, '{"type":"Moved","events":[{"type":"doubt","player":1},{"type":"roll","dice":[[4,3,1,4,5],[6,1,2,6,6],[3,1,6,3,6]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 13, 1800005000, '{"type":"Moved","events":[{"type":"bid","player":1,"quantity":1,"face":1}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 14, 1800005000, '{"type":"Moved","events":[{"type":"doubt","player":2},{"type":"roll","dice":[[6,5,4,5,6],[2,3,3,5,4],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 15, 1800005000, '{"type":"Moved","events":[{"type":"bid","player":0,"quantity":1,"face":1}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 16, 1800005000, '{"type":"Moved","events":[{"type":"doubt","player":1}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 17, 1800005000, '{"type":"Ended"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 18, 1800005061, '{"type":"RulesChanged","preset":"mia","rules":{"hands":"mia","lives":10,"ties":false,"pass_unseen":true,"top_hand":"double","specials":false,"next_starter":"loser","seating":"joined","first_player":"highest-roll","forfeit":""},"format":"dudo-hand-game"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 19, 1800005061, '{"type":"Started","game_id":"stored-in-schema-three-7","rules":{"hands":"mia","lives":10,"ties":false,"pass_unseen":true,"top_hand":"double","specials":false,"next_starter":"loser","seating":"joined","first_player":"highest-roll","forfeit":""},"members":[0,1,2],"names":["Ann","Bob","Cy"],"events":[{"type":"roll","dice":[[5],[4],[5]]},{"type":"roll","dice":[[1],[],[4]]},{"type":"roll","dice":[[],[],[2,6]]}],"format":"dudo-hand-game"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 20, 1800005061, '{"type":"Moved","events":[{"type":"claim","player":2,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 21, 1800005061, '{"type":"Moved","events":[{"type":"doubt","player":0},{"type":"roll","dice":[[4,4],[],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 22, 1800005061, '{"type":"Moved","events":[{"type":"claim","player":0,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 23, 1800005061, '{"type":"Moved","events":[{"type":"doubt","player":1},{"type":"roll","dice":[[],[6,2],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 24, 1800005061, '{"type":"Moved","events":[{"type":"claim","player":1,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 25, 1800005061, '{"type":"Moved","events":[{"type":"doubt","player":2},{"type":"roll","dice":[[],[],[3,5]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 26, 1800005061, '{"type":"Moved","events":[{"type":"claim","player":2,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 27, 1800005061, '{"type":"Moved","events":[{"type":"doubt","player":0},{"type":"roll","dice":[[6,6],[],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 28, 1800005061, '{"type":"Moved","events":[{"type":"claim","player":0,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 29, 1800005061, '{"type":"Moved","events":[{"type":"doubt","player":1},{"type":"roll","dice":[[],[6,3],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 30, 1800005061, '{"type":"Moved","events":[{"type":"claim","player":1,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 31, 1800005061, '{"type":"Moved","events":[{"type":"doubt","player":2},{"type":"roll","dice":[[],[],[1,4]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 32, 1800005061, '{"type":"Moved","events":[{"type":"claim","player":2,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 33, 1800005061, '{"type":"Moved","events":[{"type":"doubt","player":0},{"type":"roll","dice":[[6,5],[],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 34, 1800005061, '{"type":"Moved","events":[{"type":"claim","player":0,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 35, 1800005061, '{"type":"Moved","events":[{"type":"doubt","player":1},{"type":"roll","dice":[[],[1,2],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 36, 1800005061, '{"type":"Moved","events":[{"type":"claim","player":1,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 37, 1800005061, '{"type":"Moved","events":[{"type":"doubt","player":2},{"type":"roll","dice":[[],[],[5,4]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 38, 1800005061, '{"type":"Moved","events":[{"type":"claim","player":2,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 39, 1800005061, '{"type":"Moved","events":[{"type":"doubt","player":0},{"type":"roll","dice":[[3,4],[],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 40, 1800005061, '{"type":"Moved","events":[{"type":"claim","player":0,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 41, 1800005061, '{"type":"Moved","events":[{"type":"doubt","player":1},{"type":"roll","dice":[[],[6,1],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 42, 1800005061, '{"type":"Moved","events":[{"type":"claim","player":1,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 43, 1800005061, '{"type":"Moved","events":[{"type":"doubt","player":2},{"type":"roll","dice":[[],[],[4,1]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 44, 1800005061, '{"type":"Moved","events":[{"type":"claim","player":2,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 45, 1800005061, '{"type":"Moved","events":[{"type":"doubt","player":0},{"type":"roll","dice":[[3,6],[],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 46, 1800005061, '{"type":"Moved","events":[{"type":"claim","player":0,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 47, 1800005061, '{"type":"Moved","events":[{"type":"doubt","player":1},{"type":"roll","dice":[[],[5,5],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 48, 1800005061, '{"type":"Moved","events":[{"type":"claim","player":1,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 49, 1800005061, '{"type":"Moved","events":[{"type":"doubt","player":2},{"type":"roll","dice":[[],[],[5,4]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 50, 1800005061, '{"type":"Moved","events":[{"type":"claim","player":2,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 51, 1800005061, '{"type":"Moved","events":[{"type":"doubt","player":0},{"type":"roll","dice":[[6,2],[],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 52, 1800005061, '{"type":"Moved","events":[{"type":"claim","player":0,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 53, 1800005061, '{"type":"Moved","events":[{"type":"doubt","player":1},{"type":"roll","dice":[[],[2,5],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 54, 1800005061, '{"type":"Moved","events":[{"type":"claim","player":1,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 55, 1800005061, '{"type":"Moved","events":[{"type":"doubt","player":2},{"type":"roll","dice":[[],[],[2,1]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 56, 1800005061, '{"type":"Moved","events":[{"type":"claim","player":2,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 57, 1800005061, '{"type":"Moved","events":[{"type":"doubt","player":0},{"type":"roll","dice":[[2,5],[],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 58, 1800005061, '{"type":"Moved","events":[{"type":"claim","player":0,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 59, 1800005061, '{"type":"Moved","events":[{"type":"doubt","player":1},{"type":"roll","dice":[[],[5,2],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 60, 1800005061, '{"type":"Moved","events":[{"type":"claim","player":1,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 61, 1800005061, '{"type":"Moved","events":[{"type":"doubt","player":2},{"type":"roll","dice":[[],[],[4,5]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 62, 1800005061, '{"type":"Moved","events":[{"type":"claim","player":2,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 63, 1800005061, '{"type":"Moved","events":[{"type":"doubt","player":0},{"type":"roll","dice":[[3,5],[],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 64, 1800005061, '{"type":"Moved","events":[{"type":"claim","player":0,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 65, 1800005061, '{"type":"Moved","events":[{"type":"doubt","player":1},{"type":"roll","dice":[[],[3,4],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 66, 1800005061, '{"type":"Moved","events":[{"type":"claim","player":1,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 67, 1800005061, '{"type":"Moved","events":[{"type":"doubt","player":2},{"type":"roll","dice":[[],[],[3,6]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 68, 1800005061, '{"type":"Moved","events":[{"type":"claim","player":2,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 69, 1800005061, '{"type":"Moved","events":[{"type":"doubt","player":0},{"type":"roll","dice":[[5,5],[],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 70, 1800005061, '{"type":"Moved","events":[{"type":"claim","player":0,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 71, 1800005061, '{"type":"Moved","events":[{"type":"doubt","player":1},{"type":"roll","dice":[[],[6,1],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 72, 1800005061, '{"type":"Moved","events":[{"type":"claim","player":1,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 73, 1800005061, '{"type":"Moved","events":[{"type":"doubt","player":2},{"type":"roll","dice":[[],[],[4,6]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 74, 1800005061, '{"type":"Moved","events":[{"type":"claim","player":2,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 75, 1800005061, '{"type":"Moved","events":[{"type":"doubt","player":0},{"type":"roll","dice":[[],[5,2],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 76, 1800005061, '{"type":"Moved","events":[{"type":"claim","player":1,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 77, 1800005061, '{"type":"Moved","events":[{"type":"doubt","player":2}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 78, 1800005061, '{"type":"Ended"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 79, 1800005122, '{"type":"RulesChanged","preset":"mexicali","rules":{"hands":"mia","lives":10,"ties":true,"pass_unseen":false,"top_hand":"plain","specials":true,"next_starter":"loser","seating":"joined","first_player":"highest-roll","forfeit":""},"format":"dudo-hand-game"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 80, 1800005122, '{"type":"Started","game_id":"stored-in-schema-three-8","rules":{"hands":"mia","lives":10,"ties":true,"pass_unseen":false,"top_hand":"plain","specials":true,"next_starter":"loser","seating":"joined","first_player":"highest-roll","forfeit":""},"members":[0,1,2],"names":["Ann","Bob","Cy"],"events":[{"type":"roll","dice":[[5],[5],[2]]},{"type":"roll","dice":[[4],[1],[]]},{"type":"roll","dice":[[4,3],[],[]]}],"format":"dudo-hand-game"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 81, 1800005122, '{"type":"Moved","events":[{"type":"claim","player":0,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 82, 1800005122, '{"type":"Moved","events":[{"type":"doubt","player":1},{"type":"roll","dice":[[],[5,5],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 83, 1800005122, '{"type":"Moved","events":[{"type":"claim","player":1,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 84, 1800005122, '{"type":"Moved","events":[{"type":"doubt","player":2},{"type":"roll","dice":[[],[],[2,5]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 85, 1800005122, '{"type":"Moved","events":[{"type":"claim","player":2,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 86, 1800005122, '{"type":"Moved","events":[{"type":"doubt","player":0},{"type":"roll","dice":[[4,4],[],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 87, 1800005122, '{"type":"Moved","events":[{"type":"claim","player":0,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 88, 1800005122, '{"type":"Moved","events":[{"type":"doubt","player":1},{"type":"roll","dice":[[],[3,4],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 89, 1800005122, '{"type":"Moved","events":[{"type":"claim","player":1,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 90, 1800005122, '{"type":"Moved","events":[{"type":"doubt","player":2},{"type":"roll","dice":[[],[],[3,1]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 91, 1800005122, '{"type":"Moved","events":[{"type":"claim","player":2,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 92, 1800005122, '{"type":"Moved","events":[{"type":"doubt","player":0},{"type":"roll","dice":[[5,5],[],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 93, 1800005122, '{"type":"Moved","events":[{"type":"claim","player":0,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 94, 1800005122, '{"type":"Moved","events":[{"type":"doubt","player":1},{"type":"roll","dice":[[],[5,5],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 95, 1800005122, '{"type":"Moved","events":[{"type":"claim","player":1,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 96, 1800005122, '{"type":"Moved","events":[{"type":"doubt","player":2},{"type":"roll","dice":[[],[],[3,4]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 97, 1800005122, '{"type":"Moved","events":[{"type":"claim","player":2,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 98, 1800005122, '{"type":"Moved","events":[{"type":"doubt","player":0},{"type":"roll","dice":[[5,1],[],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 99, 1800005122, '{"type":"Moved","events":[{"type":"claim","player":0,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 100, 1800005122, '{"type":"Moved","events":[{"type":"doubt","player":1},{"type":"roll","dice":[[],[2,6],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 101, 1800005122, '{"type":"Moved","events":[{"type":"claim","player":1,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 102, 1800005122, '{"type":"Moved","events":[{"type":"doubt","player":2},{"type":"roll","dice":[[],[],[2,5]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 103, 1800005122, '{"type":"Moved","events":[{"type":"claim","player":2,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 104, 1800005122, '{"type":"Moved","events":[{"type":"doubt","player":0},{"type":"roll","dice":[[5,2],[],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 105, 1800005122, '{"type":"Moved","events":[{"type":"claim","player":0,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 106, 1800005122, '{"type":"Moved","events":[{"type":"doubt","player":1},{"type":"roll","dice":[[],[1,5],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 107, 1800005122, '{"type":"Moved","events":[{"type":"claim","player":1,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 108, 1800005122, '{"type":"Moved","events":[{"type":"doubt","player":2},{"type":"roll","dice":[[],[],[3,1]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 109, 1800005122, '{"type":"Moved","events":[{"type":"claim","player":2,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 110, 1800005122, '{"type":"Moved","events":[{"type":"doubt","player":0},{"type":"roll","dice":[[6,1],[],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 111, 1800005122, '{"type":"Moved","events":[{"type":"claim","player":0,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 112, 1800005122, '{"type":"Moved","events":[{"type":"doubt","player":1},{"type":"roll","dice":[[],[1,1],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 113, 1800005122, '{"type":"Moved","events":[{"type":"claim","player":1,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 114, 1800005122, '{"type":"Moved","events":[{"type":"doubt","player":2},{"type":"roll","dice":[[],[],[4,1]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 115, 1800005122, '{"type":"Moved","events":[{"type":"claim","player":2,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 116, 1800005122, '{"type":"Moved","events":[{"type":"doubt","player":0},{"type":"roll","dice":[[3,2],[],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 117, 1800005122, '{"type":"Moved","events":[{"type":"claim","player":0,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 118, 1800005122, '{"type":"Moved","events":[{"type":"doubt","player":1},{"type":"roll","dice":[[],[3,1],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 119, 1800005122, '{"type":"Moved","events":[{"type":"claim","player":1,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 120, 1800005122, '{"type":"Moved","events":[{"type":"doubt","player":2},{"type":"roll","dice":[[],[],[5,2]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 121, 1800005122, '{"type":"Moved","events":[{"type":"claim","player":2,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 122, 1800005122, '{"type":"Moved","events":[{"type":"doubt","player":0},{"type":"roll","dice":[[3,3],[],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 123, 1800005122, '{"type":"Moved","events":[{"type":"claim","player":0,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 124, 1800005122, '{"type":"Moved","events":[{"type":"doubt","player":1},{"type":"roll","dice":[[],[1,2],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 125, 1800005122, '{"type":"Moved","events":[{"type":"claim","player":1,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 126, 1800005122, '{"type":"Moved","events":[{"type":"doubt","player":2},{"type":"roll","dice":[[],[],[2,3]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 127, 1800005122, '{"type":"Moved","events":[{"type":"claim","player":2,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 128, 1800005122, '{"type":"Moved","events":[{"type":"doubt","player":0},{"type":"roll","dice":[[5,2],[],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 129, 1800005122, '{"type":"Moved","events":[{"type":"claim","player":0,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 130, 1800005122, '{"type":"Moved","events":[{"type":"doubt","player":1},{"type":"roll","dice":[[],[6,3],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 131, 1800005122, '{"type":"Moved","events":[{"type":"claim","player":1,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 132, 1800005122, '{"type":"Moved","events":[{"type":"doubt","player":2},{"type":"roll","dice":[[],[],[6,6]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 133, 1800005122, '{"type":"Moved","events":[{"type":"claim","player":2,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 134, 1800005122, '{"type":"Moved","events":[{"type":"doubt","player":0},{"type":"roll","dice":[[3,4],[],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 135, 1800005122, '{"type":"Moved","events":[{"type":"claim","player":0,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 136, 1800005122, '{"type":"Moved","events":[{"type":"doubt","player":1},{"type":"roll","dice":[[],[],[6,3]]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 137, 1800005122, '{"type":"Moved","events":[{"type":"claim","player":2,"hand":[3,1]}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 138, 1800005122, '{"type":"Moved","events":[{"type":"doubt","player":0}]}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 139, 1800005122, '{"type":"Ended"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 140, 1800005183, '{"type":"RulesChanged","preset":"poker-dice","rules":{"hands":"poker","lives":3,"ties":false,"pass_unseen":false,"top_hand":"plain","specials":false,"next_starter":"loser","seating":"joined","first_player":"first-seat","forfeit":""},"format":"dudo-hand-game"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 141, 1800005183, '{"type":"Started","game_id":"stored-in-schema-three-9","rules":{"hands":"poker","lives":3,"ties":false,"pass_unseen":false,"top_hand":"plain","specials":false,"next_starter":"loser","seating":"joined","first_player":"first-seat","forfeit":""},"members":[0,1,2],"names":["Ann","Bob","Cy"],"events":[{"type":"roll","dice":[[5,5,1,2,4],[],[]]}],"format":"dudo-hand-game"}');
INSERT INTO public.dudo_entries VALUES ('stored-in-schema-three-2', 142, 1800005183, '{"type":"Moved","events":[{"type":"reroll","player":0,"dice":[2,1]},{"type":"roll","dice":[[4,4],[],[]]}]}');
INSERT INTO public.dudo_games VALUES ('stored-in-schema-three-6', 'stored-in-schema-three-2', 6);
INSERT INTO public.dudo_games VALUES ('stored-in-schema-three-7', 'stored-in-schema-three-2', 19);
INSERT INTO public.dudo_games VALUES ('stored-in-schema-three-8', 'stored-in-schema-three-2', 80);
INSERT INTO public.dudo_games VALUES ('stored-in-schema-three-9', 'stored-in-schema-three-2', 141);
INSERT INTO public.dudo_health VALUES (0, 1);
INSERT INTO public.dudo_schema VALUES (1);
INSERT INTO public.dudo_schema VALUES (2);
INSERT INTO public.dudo_schema VALUES (3);
INSERT INTO public.dudo_tables VALUES ('stored-in-schema-three-2', 'KKKKKK', 1800005000, NULL, 0);
ALTER TABLE ONLY public.dudo_checkpoints
    ADD CONSTRAINT dudo_checkpoints_pkey PRIMARY KEY (table_id);
ALTER TABLE ONLY public.dudo_entries
    ADD CONSTRAINT dudo_entries_pkey PRIMARY KEY (table_id, seq);
ALTER TABLE ONLY public.dudo_games
    ADD CONSTRAINT dudo_games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.dudo_games
    ADD CONSTRAINT dudo_games_table_id_seq_key UNIQUE (table_id, seq);
ALTER TABLE ONLY public.dudo_health
    ADD CONSTRAINT dudo_health_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.dudo_schema
    ADD CONSTRAINT dudo_schema_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.dudo_tables
    ADD CONSTRAINT dudo_tables_code_key UNIQUE (code);
ALTER TABLE ONLY public.dudo_tables
    ADD CONSTRAINT dudo_tables_pkey PRIMARY KEY (id);
CREATE INDEX dudo_tables_retired_at_opened_at_idx ON public.dudo_tables USING btree (retired_at, opened_at);
