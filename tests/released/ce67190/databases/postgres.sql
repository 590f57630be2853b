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
INSERT INTO public.dudo_entries VALUES ('mEJbJm0_U7ybMpF7C9xeXNQa', 1, 1798261818.458423, '{"type":"Opened","preset":"perudo","rules":{"dice":2,"sides":6,"wild_ones":true,"raising":"quantity","ones":"halved","open_with_ones":false,"loss":"one","exact":"doubter","next_starter":"loser","calza":"anyone","calza_prize":"die","calza_cap":true,"calza_limit":"none","palifico":"auto","palifico_face":"locked","palifico_with_two":true,"blind_last_die":false,"show_and_reroll":false,"reroll":false,"passing":"off","seating":"joined","first_player":"first-seat","pieces":"dice","lost_dice_on_table":true,"forfeit":"спеть ''Ой, мороз'' \\ ¡olé!"}}');
INSERT INTO public.dudo_entries VALUES ('mEJbJm0_U7ybMpF7C9xeXNQa', 2, 1798261818.468137, '{"type":"Joined","member":0,"name":"Аня","token_hash":"cd4733b1f1ec9a2ab7fb9e1e8b32b1c6023a1bcb5b70dad752d184e5b56f2f48"}');
INSERT INTO public.dudo_entries VALUES ('mEJbJm0_U7ybMpF7C9xeXNQa', 3, 1798261818.4923913, '{"type":"Joined","member":1,"name":"Iñigo O''Neil","token_hash":"63eda09e4c066116e1e26bb03aba4be0edfc59dbb9451b05a567d3e847111f23"}');
INSERT INTO public.dudo_entries VALUES ('mEJbJm0_U7ybMpF7C9xeXNQa', 4, 1798261818.4980338, '{"type":"Joined","member":2,"name":"李 🎲","token_hash":"5f72683b60a957c09a8c772016257ed5dcd65188bc67f27a762bc79307bb6960"}');
INSERT INTO public.dudo_entries VALUES ('mEJbJm0_U7ybMpF7C9xeXNQa', 5, 1798261818.502601, '{"type":"Started","game_id":"50Wn4418I9fMmLN5KqrxCZk-","rules":{"dice":2,"sides":6,"wild_ones":true,"raising":"quantity","ones":"halved","open_with_ones":false,"loss":"one","exact":"doubter","next_starter":"loser","calza":"anyone","calza_prize":"die","calza_cap":true,"calza_limit":"none","palifico":"auto","palifico_face":"locked","palifico_with_two":true,"blind_last_die":false,"show_and_reroll":false,"reroll":false,"passing":"off","seating":"joined","first_player":"first-seat","pieces":"dice","lost_dice_on_table":true,"forfeit":"спеть ''Ой, мороз'' \\ ¡olé!"},"members":[0,1,2],"names":["Аня","Iñigo O''Neil","李 🎲"],"events":[{"type":"roll","dice":[[4,2],[5,3],[3,3]]}]}');
INSERT INTO public.dudo_entries VALUES ('mEJbJm0_U7ybMpF7C9xeXNQa', 6, 1798261818.506046, '{"type":"Moved","events":[{"type":"bid","player":0,"quantity":1,"face":2}]}');
INSERT INTO public.dudo_entries VALUES ('mEJbJm0_U7ybMpF7C9xeXNQa', 7, 1798261818.5084279, '{"type":"Moved","events":[{"type":"doubt","player":1},{"type":"roll","dice":[[2,6],[6],[3,5]]}]}');
INSERT INTO public.dudo_entries VALUES ('mEJbJm0_U7ybMpF7C9xeXNQa', 8, 1798261818.5105748, '{"type":"Moved","events":[{"type":"bid","player":1,"quantity":1,"face":1}]}');
INSERT INTO public.dudo_entries VALUES ('mEJbJm0_U7ybMpF7C9xeXNQa', 9, 1798261818.5133681, '{"type":"Moved","events":[{"type":"doubt","player":2},{"type":"roll","dice":[[3,4],[],[6,2]]}]}');
INSERT INTO public.dudo_entries VALUES ('mEJbJm0_U7ybMpF7C9xeXNQa', 10, 1798261818.5156682, '{"type":"Moved","events":[{"type":"bid","player":2,"quantity":1,"face":2}]}');
INSERT INTO public.dudo_entries VALUES ('mEJbJm0_U7ybMpF7C9xeXNQa', 11, 1798261818.5181777, '{"type":"Moved","events":[{"type":"doubt","player":0},{"type":"roll","dice":[[6],[],[4,6]]}]}');
INSERT INTO public.dudo_entries VALUES ('mEJbJm0_U7ybMpF7C9xeXNQa', 12, 1798261818.5204928, '{"type":"Moved","events":[{"type":"bid","player":0,"quantity":1,"face":1}]}');
INSERT INTO public.dudo_entries VALUES ('mEJbJm0_U7ybMpF7C9xeXNQa', 13, 1798261818.5228963, '{"type":"Moved","events":[{"type":"doubt","player":2}]}');
INSERT INTO public.dudo_entries VALUES ('mEJbJm0_U7ybMpF7C9xeXNQa', 14, 1798261818.5249252, '{"type":"Started","game_id":"kC4B69sKEdNBiDnsAVsPvlhi","rules":{"dice":2,"sides":6,"wild_ones":true,"raising":"quantity","ones":"halved","open_with_ones":false,"loss":"one","exact":"doubter","next_starter":"loser","calza":"anyone","calza_prize":"die","calza_cap":true,"calza_limit":"none","palifico":"auto","palifico_face":"locked","palifico_with_two":true,"blind_last_die":false,"show_and_reroll":false,"reroll":false,"passing":"off","seating":"joined","first_player":"first-seat","pieces":"dice","lost_dice_on_table":true,"forfeit":"спеть ''Ой, мороз'' \\ ¡olé!"},"members":[0,1,2],"names":["Аня","Iñigo O''Neil","李 🎲"],"events":[{"type":"roll","dice":[[2,1],[4,3],[2,4]]}]}');
INSERT INTO public.dudo_entries VALUES ('mEJbJm0_U7ybMpF7C9xeXNQa', 15, 1798261818.5277548, '{"type":"Moved","events":[{"type":"bid","player":0,"quantity":1,"face":2}]}');
INSERT INTO public.dudo_entries VALUES ('mEJbJm0_U7ybMpF7C9xeXNQa', 16, 1798261818.5306156, '{"type":"Moved","events":[{"type":"doubt","player":1},{"type":"roll","dice":[[2,6],[6],[2,6]]}]}');
INSERT INTO public.dudo_entries VALUES ('mEJbJm0_U7ybMpF7C9xeXNQa', 17, 1798261818.533057, '{"type":"Moved","events":[{"type":"bid","player":1,"quantity":1,"face":1}]}');
INSERT INTO public.dudo_entries VALUES ('mEJbJm0_U7ybMpF7C9xeXNQa', 18, 1798261818.535417, '{"type":"Moved","events":[{"type":"doubt","player":2},{"type":"roll","dice":[[2,1],[],[5,2]]}]}');
INSERT INTO public.dudo_entries VALUES ('mEJbJm0_U7ybMpF7C9xeXNQa', 19, 1798261818.5376425, '{"type":"Moved","events":[{"type":"bid","player":2,"quantity":1,"face":2}]}');
INSERT INTO public.dudo_entries VALUES ('mEJbJm0_U7ybMpF7C9xeXNQa', 20, 1798261818.5399911, '{"type":"Moved","events":[{"type":"doubt","player":0},{"type":"roll","dice":[[4],[],[5,4]]}]}');
INSERT INTO public.dudo_entries VALUES ('mEJbJm0_U7ybMpF7C9xeXNQa', 21, 1798261818.5422606, '{"type":"Moved","events":[{"type":"bid","player":0,"quantity":1,"face":1}]}');
INSERT INTO public.dudo_entries VALUES ('mEJbJm0_U7ybMpF7C9xeXNQa', 22, 1798261818.5445068, '{"type":"Moved","events":[{"type":"doubt","player":2}]}');
INSERT INTO public.dudo_entries VALUES ('TUAVlC79IcfMiggVGFtVBMOH', 1, 1798261818.5475497, '{"type":"Opened","preset":"dudo","rules":{"dice":2,"sides":20,"wild_ones":true,"raising":"neither-lower","ones":"highest","open_with_ones":true,"loss":"difference","exact":"doubter","next_starter":"loser","calza":"anyone","calza_prize":"die","calza_cap":false,"calza_limit":"none","palifico":"off","palifico_face":"locked","palifico_with_two":true,"blind_last_die":false,"show_and_reroll":false,"reroll":false,"passing":"off","seating":"joined","first_player":"first-seat","pieces":"dice","lost_dice_on_table":true,"forfeit":""}}');
INSERT INTO public.dudo_entries VALUES ('TUAVlC79IcfMiggVGFtVBMOH', 2, 1798261818.5513852, '{"type":"Joined","member":0,"name":"Ann","token_hash":"b684c0b28805a48855f1e45c7b271d6326be6afc978d149624f5900ac8960980"}');
INSERT INTO public.dudo_entries VALUES ('TUAVlC79IcfMiggVGFtVBMOH', 3, 1798261818.5681305, '{"type":"SettingsChanged","settings":{"pace":"fast","grace":60,"turn_clock":0,"locked":false,"hints":null}}');
INSERT INTO public.dudo_entries VALUES ('TUAVlC79IcfMiggVGFtVBMOH', 4, 1798261818.5701892, '{"type":"Joined","member":1,"name":"Кондор","level":"odds"}');
INSERT INTO public.dudo_entries VALUES ('TUAVlC79IcfMiggVGFtVBMOH', 5, 1798261818.5715048, '{"type":"Joined","member":2,"name":"Puma","level":"reader"}');
INSERT INTO public.dudo_entries VALUES ('TUAVlC79IcfMiggVGFtVBMOH', 6, 1798261818.572819, '{"type":"Started","game_id":"ewbb6SOrdYdWsNhMcwkyFF2S","rules":{"dice":2,"sides":20,"wild_ones":true,"raising":"neither-lower","ones":"highest","open_with_ones":true,"loss":"difference","exact":"doubter","next_starter":"loser","calza":"anyone","calza_prize":"die","calza_cap":false,"calza_limit":"none","palifico":"off","palifico_face":"locked","palifico_with_two":true,"blind_last_die":false,"show_and_reroll":false,"reroll":false,"passing":"off","seating":"joined","first_player":"first-seat","pieces":"dice","lost_dice_on_table":true,"forfeit":""},"members":[0,1,2],"names":["Ann","Кондор","Puma"],"events":[{"type":"roll","dice":[[14,2],[20,19],[2,8]]}]}');
INSERT INTO public.dudo_entries VALUES ('TUAVlC79IcfMiggVGFtVBMOH', 7, 1798261818.5754464, '{"type":"Moved","events":[{"type":"bid","player":0,"quantity":6,"face":20}]}');
INSERT INTO public.dudo_entries VALUES ('TUAVlC79IcfMiggVGFtVBMOH', 8, 1798261819.178092, '{"type":"Moved","events":[{"type":"doubt","player":1},{"type":"roll","dice":[[],[8,16],[9,7]]}]}');
INSERT INTO public.dudo_entries VALUES ('TUAVlC79IcfMiggVGFtVBMOH', 9, 1798261819.1820261, '{"type":"Skipped"}');
INSERT INTO public.dudo_entries VALUES ('TUAVlC79IcfMiggVGFtVBMOH', 10, 1798261819.1865354, '{"type":"Moved","events":[{"type":"bid","player":1,"quantity":1,"face":8},{"type":"bid","player":2,"quantity":1,"face":9},{"type":"bid","player":1,"quantity":1,"face":16},{"type":"doubt","player":2},{"type":"roll","dice":[[],[12,16],[12]]},{"type":"bid","player":2,"quantity":1,"face":12},{"type":"bid","player":1,"quantity":1,"face":16},{"type":"doubt","player":2}]}');
INSERT INTO public.dudo_entries VALUES ('TUAVlC79IcfMiggVGFtVBMOH', 11, 1798261819.2047508, '{"type":"Ended"}');
INSERT INTO public.dudo_entries VALUES ('TUAVlC79IcfMiggVGFtVBMOH', 12, 1798261819.2067256, '{"type":"Left","member":1,"removed":true}');
INSERT INTO public.dudo_entries VALUES ('TUAVlC79IcfMiggVGFtVBMOH', 13, 1798261819.2086515, '{"type":"RulesChanged","preset":"dudo","rules":{"dice":1,"sides":6,"wild_ones":true,"raising":"neither-lower","ones":"highest","open_with_ones":true,"loss":"one","exact":"doubter","next_starter":"loser","calza":"off","calza_prize":"die","calza_cap":false,"calza_limit":"none","palifico":"off","palifico_face":"locked","palifico_with_two":true,"blind_last_die":false,"show_and_reroll":false,"reroll":false,"passing":"off","seating":"joined","first_player":"first-seat","pieces":"dice","lost_dice_on_table":true,"forfeit":""}}');
INSERT INTO public.dudo_entries VALUES ('gXcVq9yUpUyooAdN7r-hIBUk', 1, 1798261819.211439, '{"type":"Opened","preset":"cacho","rules":{"dice":5,"sides":6,"wild_ones":true,"raising":"quantity","ones":"halved","open_with_ones":false,"loss":"one","exact":"doubter","next_starter":"loser","calza":"turn","calza_prize":"die","calza_cap":true,"calza_limit":"half","palifico":"choice","palifico_face":"last-die","palifico_with_two":false,"blind_last_die":false,"show_and_reroll":true,"reroll":true,"passing":"paso","seating":"roll","first_player":"first-seat","pieces":"dice","lost_dice_on_table":true,"forfeit":""}}');
INSERT INTO public.dudo_entries VALUES ('3U4kdPVr-VgP68s9Tcy509Cu', 2, 1798261819.26594, '{"type":"Joined","member":0,"name":"Ann","token_hash":"6cb9fa44657927acdf8638c62af9437797b1065072211d7b36cd24af69e76ca1"}');
INSERT INTO public.dudo_entries VALUES ('3U4kdPVr-VgP68s9Tcy509Cu', 3, 1798261819.2710721, '{"type":"Joined","member":1,"name":"Bob","token_hash":"064ec67478bb2a2de6d20a0c601da66101ae1a39385f3f33092a1dd347605390"}');
INSERT INTO public.dudo_entries VALUES ('3U4kdPVr-VgP68s9Tcy509Cu', 4, 1798261819.2763686, '{"type":"Joined","member":2,"name":"Cy","token_hash":"09ccbe97abc01fb557a7d55b25eda43feebc50e380cd0c35eb7a75393229781f"}');
INSERT INTO public.dudo_entries VALUES ('3U4kdPVr-VgP68s9Tcy509Cu', 5, 1798261819.2807086, '{"type":"Joined","member":3,"name":"Llama","level":"odds"}');
INSERT INTO public.dudo_entries VALUES ('3U4kdPVr-VgP68s9Tcy509Cu', 6, 1798261819.2821867, '{"type":"SettingsChanged","settings":{"pace":"fast","grace":1,"turn_clock":0,"locked":false,"hints":null}}');
INSERT INTO public.dudo_entries VALUES ('3U4kdPVr-VgP68s9Tcy509Cu', 7, 1798261819.2835808, '{"type":"Started","game_id":"SfE-s9M1XkMxbm8u2jsqGYTx","rules":{"dice":1,"sides":20,"wild_ones":false,"raising":"quantity","ones":"lowest","open_with_ones":true,"loss":"one","exact":"doubter","next_starter":"loser","calza":"anyone","calza_prize":"die","calza_cap":true,"calza_limit":"none","palifico":"off","palifico_face":"locked","palifico_with_two":true,"blind_last_die":false,"show_and_reroll":false,"reroll":false,"passing":"off","seating":"joined","first_player":"first-seat","pieces":"dice","lost_dice_on_table":true,"forfeit":""},"members":[0,1,2,3],"names":["Ann","Bob","Cy","Llama"],"events":[{"type":"roll","dice":[[8],[1],[2],[20]]}]}');
INSERT INTO public.dudo_entries VALUES ('3U4kdPVr-VgP68s9Tcy509Cu', 8, 1798261879.7868948, '{"type":"Nudged"}');
INSERT INTO public.dudo_entries VALUES ('3U4kdPVr-VgP68s9Tcy509Cu', 9, 1798261879.7924676, '{"type":"Moved","events":[{"type":"bid","player":0,"quantity":1,"face":8}]}');
INSERT INTO public.dudo_entries VALUES ('3U4kdPVr-VgP68s9Tcy509Cu', 10, 1798261882.294036, '{"type":"Offered"}');
INSERT INTO public.dudo_entries VALUES ('3U4kdPVr-VgP68s9Tcy509Cu', 11, 1798261883.81802, '{"type":"StoodIn","member":1}');
INSERT INTO public.dudo_entries VALUES ('3U4kdPVr-VgP68s9Tcy509Cu', 12, 1798261883.8204472, '{"type":"Moved","events":[{"type":"doubt","player":1},{"type":"roll","dice":[[18],[],[17],[19]]}]}');
INSERT INTO public.dudo_entries VALUES ('3U4kdPVr-VgP68s9Tcy509Cu', 13, 1798261883.8219416, '{"type":"Paused","paused":true}');
INSERT INTO public.dudo_entries VALUES ('3U4kdPVr-VgP68s9Tcy509Cu', 14, 1798261883.82329, '{"type":"SettingsChanged","settings":{"pace":"fast","grace":600,"turn_clock":0,"locked":false,"hints":null}}');
INSERT INTO public.dudo_entries VALUES ('3U4kdPVr-VgP68s9Tcy509Cu', 15, 1798261883.8266342, '{"type":"Returned","member":1}');
INSERT INTO public.dudo_entries VALUES ('3U4kdPVr-VgP68s9Tcy509Cu', 16, 1798261883.8283372, '{"type":"Left","member":2}');
INSERT INTO public.dudo_entries VALUES ('8uiwBq0z94xC9kXhEP7sMZ1t', 1, 1798261883.9118595, '{"type":"Opened","preset":"perudo","rules":{"dice":5,"sides":6,"wild_ones":true,"raising":"quantity","ones":"halved","open_with_ones":false,"loss":"one","exact":"doubter","next_starter":"loser","calza":"anyone","calza_prize":"die","calza_cap":true,"calza_limit":"none","palifico":"auto","palifico_face":"locked","palifico_with_two":true,"blind_last_die":false,"show_and_reroll":false,"reroll":false,"passing":"off","seating":"joined","first_player":"first-seat","pieces":"dice","lost_dice_on_table":true,"forfeit":""}}');
INSERT INTO public.dudo_entries VALUES ('gXcVq9yUpUyooAdN7r-hIBUk', 2, 1798261819.2141323, '{"type":"Joined","member":0,"name":"Аня","token_hash":"60d6c04c8fa81ce55bca7b6b7ba3499539df175ee1ecbd336844d4401c9758f2"}');
INSERT INTO public.dudo_entries VALUES ('gXcVq9yUpUyooAdN7r-hIBUk', 3, 1798261819.219569, '{"type":"Joined","member":1,"name":"Борис","token_hash":"920cf18825144f3d57ae9730a61de808245e32d1c80c45e554ac8c779f7a6425"}');
INSERT INTO public.dudo_entries VALUES ('gXcVq9yUpUyooAdN7r-hIBUk', 4, 1798261819.224299, '{"type":"Joined","member":2,"name":"Cé","token_hash":"4244c386b829fc8246b1c48e31cc287b2ecab154c367a6dc963756756850f65f"}');
INSERT INTO public.dudo_entries VALUES ('gXcVq9yUpUyooAdN7r-hIBUk', 5, 1798261819.2283509, '{"type":"Started","game_id":"L12WKsTCQ_fnb7eugV5h7baO","rules":{"dice":5,"sides":6,"wild_ones":true,"raising":"quantity","ones":"halved","open_with_ones":false,"loss":"one","exact":"doubter","next_starter":"loser","calza":"turn","calza_prize":"die","calza_cap":true,"calza_limit":"half","palifico":"choice","palifico_face":"last-die","palifico_with_two":false,"blind_last_die":false,"show_and_reroll":true,"reroll":true,"passing":"paso","seating":"roll","first_player":"first-seat","pieces":"dice","lost_dice_on_table":true,"forfeit":""},"members":[0,1,2],"names":["Аня","Борис","Cé"],"events":[{"type":"roll","dice":[[2],[5],[6]]},{"type":"roll","dice":[[5,4,5,6,4],[3,1,6,6,3],[3,5,5,6,3]]}]}');
INSERT INTO public.dudo_entries VALUES ('gXcVq9yUpUyooAdN7r-hIBUk', 6, 1798261819.2324638, '{"type":"Claimed","member":2,"token_hash":"10b0c3d9c4fdfb36ab5fd5f45799bf3d89973b1d0f117a239443202cadafa3d4"}');
INSERT INTO public.dudo_entries VALUES ('gXcVq9yUpUyooAdN7r-hIBUk', 7, 1798261819.2371984, '{"type":"ClaimAnswered","member":2,"agreed":false}');
INSERT INTO public.dudo_entries VALUES ('gXcVq9yUpUyooAdN7r-hIBUk', 8, 1798261819.2400548, '{"type":"Claimed","member":2,"token_hash":"482c23c19075d87f28af2f2f27cfe43ff20f6305e2529fbed170f0a5e5dcbe50"}');
INSERT INTO public.dudo_entries VALUES ('gXcVq9yUpUyooAdN7r-hIBUk', 9, 1798261819.244371, '{"type":"ClaimAnswered","member":2,"agreed":true}');
INSERT INTO public.dudo_entries VALUES ('gXcVq9yUpUyooAdN7r-hIBUk', 10, 1798261819.2462807, '{"type":"Moved","events":[{"type":"bid","player":0,"quantity":2,"face":3}]}');
INSERT INTO public.dudo_entries VALUES ('gXcVq9yUpUyooAdN7r-hIBUk', 11, 1798261819.2484026, '{"type":"Moved","events":[{"type":"calza","player":1},{"type":"roll","dice":[[1,2,3,6,3],[4,2,2,4],[5,4,1,4,3]]}]}');
INSERT INTO public.dudo_entries VALUES ('gXcVq9yUpUyooAdN7r-hIBUk', 12, 1798261819.2497077, '{"type":"Looked","member":0}');
INSERT INTO public.dudo_entries VALUES ('gXcVq9yUpUyooAdN7r-hIBUk', 13, 1798261819.2509496, '{"type":"Looked","member":1}');
INSERT INTO public.dudo_entries VALUES ('gXcVq9yUpUyooAdN7r-hIBUk', 14, 1798261819.2522066, '{"type":"Looked","member":2}');
INSERT INTO public.dudo_entries VALUES ('gXcVq9yUpUyooAdN7r-hIBUk', 15, 1798261819.2542262, '{"type":"Moved","events":[{"type":"bid","player":1,"quantity":2,"face":4,"show":[4,2]},{"type":"roll","dice":[[],[4,5],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('gXcVq9yUpUyooAdN7r-hIBUk', 16, 1798261819.2559261, '{"type":"Moved","events":[{"type":"pass","player":2}]}');
INSERT INTO public.dudo_entries VALUES ('gXcVq9yUpUyooAdN7r-hIBUk', 17, 1798261819.2574365, '{"type":"Moved","events":[{"type":"reroll","player":0},{"type":"roll","dice":[[5,6,4,2,2],[],[]]}]}');
INSERT INTO public.dudo_entries VALUES ('gXcVq9yUpUyooAdN7r-hIBUk', 18, 1798261819.259548, '{"type":"Joined","member":3,"name":"Late","token_hash":"5cde98c0cfab6c30fb77b6a06fd261f29889b29007dc99e61ac118365f68350e"}');
INSERT INTO public.dudo_entries VALUES ('3U4kdPVr-VgP68s9Tcy509Cu', 1, 1798261819.2642138, '{"type":"Opened","preset":"liars-dice","rules":{"dice":1,"sides":20,"wild_ones":false,"raising":"quantity","ones":"lowest","open_with_ones":true,"loss":"one","exact":"doubter","next_starter":"loser","calza":"anyone","calza_prize":"die","calza_cap":true,"calza_limit":"none","palifico":"off","palifico_face":"locked","palifico_with_two":true,"blind_last_die":false,"show_and_reroll":false,"reroll":false,"passing":"off","seating":"joined","first_player":"first-seat","pieces":"dice","lost_dice_on_table":true,"forfeit":""}}');
INSERT INTO public.dudo_entries VALUES ('8uiwBq0z94xC9kXhEP7sMZ1t', 2, 1798261883.9143007, '{"type":"Joined","member":0,"name":"Аня","token_hash":"f7cd7a8e5809737a198b4a3381fb161f2d2c59675e1e3ac84d37824ad9092058"}');
INSERT INTO public.dudo_entries VALUES ('8uiwBq0z94xC9kXhEP7sMZ1t', 3, 1798261883.9192824, '{"type":"Joined","member":1,"name":"Bob","token_hash":"e7dc7d14e3facf4aa8369f62db517be3fbc810aa83b6f8170682175b34987b9b"}');
INSERT INTO public.dudo_entries VALUES ('8uiwBq0z94xC9kXhEP7sMZ1t', 4, 1798261883.9231484, '{"type":"Joined","member":2,"name":"Cé","token_hash":"095a57321359ae9d7a38c4a9bc4aa77bbdff109718504b5359da7ae3d14d7cd7"}');
INSERT INTO public.dudo_entries VALUES ('8uiwBq0z94xC9kXhEP7sMZ1t', 5, 1798261883.9278083, '{"type":"Joined","member":3,"name":"Dee","token_hash":"416d24f8c7fc8af5d478ce6b52aa8443b33ae3a26608ba126f9bee0b1c7e81ca"}');
INSERT INTO public.dudo_entries VALUES ('8uiwBq0z94xC9kXhEP7sMZ1t', 6, 1798261883.9318762, '{"type":"Joined","member":4,"name":"Eve","token_hash":"7789b671502a91bcca0ba457427c109e5a564a48cc0345283960bafe275e2ab2"}');
INSERT INTO public.dudo_entries VALUES ('8uiwBq0z94xC9kXhEP7sMZ1t', 7, 1798261883.935614, '{"type":"RulesChanged","preset":"bluff","rules":{"dice":2,"sides":6,"wild_ones":true,"raising":"quantity","ones":"stars","open_with_ones":true,"loss":"difference","exact":"all-others","next_starter":"winner","calza":"off","calza_prize":"die","calza_cap":true,"calza_limit":"none","palifico":"off","palifico_face":"locked","palifico_with_two":true,"blind_last_die":false,"show_and_reroll":true,"reroll":false,"passing":"off","seating":"joined","first_player":"highest-roll","pieces":"stars","lost_dice_on_table":true,"forfeit":"мыть посуду"}}');
INSERT INTO public.dudo_entries VALUES ('8uiwBq0z94xC9kXhEP7sMZ1t', 8, 1798261883.9371378, '{"type":"SettingsChanged","settings":{"pace":"slow","grace":0,"turn_clock":600,"locked":true,"hints":true}}');
INSERT INTO public.dudo_entries VALUES ('8uiwBq0z94xC9kXhEP7sMZ1t', 9, 1798261883.9383073, '{"type":"Reordered","members":[2,0,1,3,4]}');
INSERT INTO public.dudo_entries VALUES ('8uiwBq0z94xC9kXhEP7sMZ1t', 10, 1798261883.9396617, '{"type":"Left","member":3,"removed":true}');
INSERT INTO public.dudo_entries VALUES ('8uiwBq0z94xC9kXhEP7sMZ1t', 11, 1798261883.9409165, '{"type":"Left","member":4}');
INSERT INTO public.dudo_entries VALUES ('8uiwBq0z94xC9kXhEP7sMZ1t', 12, 1798261883.9465313, '{"type":"HostChanged","member":1}');
INSERT INTO public.dudo_games VALUES ('50Wn4418I9fMmLN5KqrxCZk-', 'mEJbJm0_U7ybMpF7C9xeXNQa', 5);
INSERT INTO public.dudo_games VALUES ('kC4B69sKEdNBiDnsAVsPvlhi', 'mEJbJm0_U7ybMpF7C9xeXNQa', 14);
INSERT INTO public.dudo_games VALUES ('ewbb6SOrdYdWsNhMcwkyFF2S', 'TUAVlC79IcfMiggVGFtVBMOH', 6);
INSERT INTO public.dudo_games VALUES ('L12WKsTCQ_fnb7eugV5h7baO', 'gXcVq9yUpUyooAdN7r-hIBUk', 5);
INSERT INTO public.dudo_games VALUES ('SfE-s9M1XkMxbm8u2jsqGYTx', '3U4kdPVr-VgP68s9Tcy509Cu', 7);
INSERT INTO public.dudo_health VALUES (0);
INSERT INTO public.dudo_schema VALUES (1);
INSERT INTO public.dudo_tables VALUES ('mEJbJm0_U7ybMpF7C9xeXNQa', '7H4CH7', 1798261818.458423, NULL);
INSERT INTO public.dudo_tables VALUES ('TUAVlC79IcfMiggVGFtVBMOH', 'CM3249', 1798261818.5475497, NULL);
INSERT INTO public.dudo_tables VALUES ('gXcVq9yUpUyooAdN7r-hIBUk', '9BB63P', 1798261819.211439, NULL);
INSERT INTO public.dudo_tables VALUES ('3U4kdPVr-VgP68s9Tcy509Cu', '269KH7', 1798261819.2642138, NULL);
INSERT INTO public.dudo_tables VALUES ('8uiwBq0z94xC9kXhEP7sMZ1t', '4T36H2', 1798261883.9118595, NULL);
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
