# First names for generated people, who are invented characters, and an interest for each to begin with.
feminine: [Ada, Aiko, Alba, Amara, Anouk, Asha, Beatriz, Bettina, Carmen, Celia, Chiara, Dalia, Delphine, Edith, Elif, Esther,
           Farah, Fatima, Freya, Gloria, Greta, Hana, Helga, Imani, Ines, Irina, Jolene, Julia, Kavya, Keiko, Layla, Leonie,
           Lucia, Mabel, Marta, Mei, Miriam, Nadia, Naomi, Nia, Odette, Olga, Paloma, Petra, Rosa, Ruth, Sabine, Selma,
           Sofia, Tamar, Thandi, Ursula, Vera, Wanda, Ximena, Yara, Yvonne, Zainab, Zelda, Zofia]
masculine: [Aaron, Abel, Ahmed, Anders, Anton, Arjun, Bruno, Carlos, Cedric, Chen, Conrad, Darius, Diego, Dmitri, Edgar, Emeka,
            Emil, Farid, Gideon, Gustav, Hamid, Harvey, Hiro, Hugo, Idris, Isaac, Ivan, Jamal, Jonas, Jorge, Karim, Kofi,
            Lars, Leon, Luca, Malik, Marcel, Mateo, Milan, Nikhil, Oscar, Otto, Pablo, Pavel, Quentin, Ravi, Reuben, Samir,
            Sean, Silas, Stefan, Tariq, Theo, Tomas, Umar, Viktor, Wei, Xavier, Yusuf, Zoltan]
subjects: [ancient Egypt, Antarctica, architecture, astronomy, aviation, ballet, basketball, bees, birds, boxing, bridges, castles,
           caves, cinema, classic cars, coral reefs, cricket, cycling, deserts, dinosaurs, economics, elephants, espionage,
           fashion, folk tales, football, forests, fossils, genetics, ghosts, glaciers, Greek myths, India, inventions, Japan,
           languages, lighthouses, magic tricks, maps, medicine, Mexico, motor racing, mountains, mushrooms, opera, philosophy,
           photography, pirates, politics, pottery, psychology, rivers, robots, Roman emperors, sailing, sculpture, sharks,
           space travel, street food, tennis, the Arctic, the Wild West, theatre, true crime, Vikings, weather, whales, wolves]
